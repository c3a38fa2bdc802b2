import type { Point } from "tapiti/cave";

interface Spark {
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** From 1 down to 0. */
  life: number;
  color: string;
}

const SECONDS = 0.7;

/** Exhaust, coins' glitter and wreckage, in the world's units. They decide nothing. */
export class Sparks {
  #sparks: Spark[] = [];

  burst([x, y]: Point, color: string, count: number, speed: number): void {
    for (let made = 0; made < count; made++) {
      const [angle, pace] = [Math.random() * 2 * Math.PI, speed * (0.3 + Math.random())];
      this.#sparks.push({ x, y, dx: Math.cos(angle) * pace, dy: Math.sin(angle) * pace, life: 1, color });
    }
  }

  age(seconds: number): void {
    for (const spark of this.#sparks) {
      spark.x += spark.dx * seconds;
      spark.y += spark.dy * seconds;
      spark.life -= seconds / SECONDS;
    }
    this.#sparks = this.#sparks.filter(({ life }) => life > 0);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { x, y, life, color } of this.#sparks) {
      context.globalAlpha = life;
      context.fillStyle = color;
      context.beginPath();
      context.arc(x, y, 1 + 2.5 * life, 0, 2 * Math.PI);
      context.fill();
    }
    context.globalAlpha = 1;
  }
}
