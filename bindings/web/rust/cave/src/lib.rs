//! The wasm module of `tapiti/cave`: caves, runs, replays and ghosts.

use boundary::{Kind, Result, to_json};
use serde::Serialize;
use serde_json::json;
use tapiti_json::read;
use tunl_cave::{
    Bounds, CaveRequest, Chart, CoinKind, DISTANCE_PER_POINT, Ending, HEIGHT, ObjectId, ObjectKind,
    SHIP_RADIUS, Shape, ShareCard, Side, TICK_SECONDS, Viewport, WORLD_END,
};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn world() -> String {
    let view = Viewport::fixed([1.0, 1.0], 0.0);
    let (visible, objects) = (view.visible(), view.object_range());
    let world = json!({
        "height": HEIGHT,
        "end": WORLD_END,
        "ship_radius": SHIP_RADIUS,
        "tick_seconds": TICK_SECONDS,
        "distance_per_point": DISTANCE_PER_POINT,
        "visible": [visible.start, visible.end],
        "object_range": [objects.start, objects.end],
    });
    world.to_string()
}

/// An object as it is when the ship is at some x.
#[derive(Serialize)]
struct Object {
    id: ObjectId,
    kind: ObjectKind,
    position: [f64; 2],
    shape: Shape,
    side: Option<Side>,
    coin: Option<CoinKind>,
    shot: Option<Shape>,
    aim: Option<[f64; 2]>,
}

impl Object {
    /// Without an x, it is as the ship finds it in passing.
    fn new(object: tunl_cave::Object, ship_x: Option<f64>) -> Self {
        let ship_x = ship_x.unwrap_or(object.position().x);
        Self {
            id: object.id(),
            kind: object.kind(),
            position: object.position().into(),
            shape: object.shape(ship_x),
            side: object.side(),
            coin: object.coin_kind(),
            shot: object.shot(ship_x),
            aim: object.firing().map(|firing| firing.aim.into()),
        }
    }
}

fn list(objects: impl Iterator<Item = tunl_cave::Object>, ship_x: Option<f64>) -> Result<String> {
    /// About 20 MB of JSON. The whole world has millions.
    const MOST: usize = 100_000;
    let objects = Vec::from_iter(objects.take(MOST + 1).map(|it| Object::new(it, ship_x)));
    if objects.len() > MOST {
        let fault = format!("the range has over {MOST} objects; ask for it in parts");
        return Err(Kind::Argument.of(fault));
    }
    to_json(&objects)
}

fn pair(walls: Bounds) -> Vec<f64> {
    vec![walls.top, walls.bottom]
}

#[wasm_bindgen]
pub struct Cave(tunl_cave::Cave);

#[wasm_bindgen]
impl Cave {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self> {
        Ok(Self(read::<CaveRequest>(request)?.0))
    }

    pub fn request(&self) -> Result<String> {
        to_json(&self.0)
    }

    pub fn name(&self) -> String {
        self.0.to_string()
    }

    pub fn archetype(&self) -> Result<String> {
        to_json(&self.0.archetype())
    }

    pub fn bounds(&self, x: f64) -> Vec<f64> {
        pair(self.0.bounds(x))
    }

    pub fn lane(&self, x: f64) -> f64 {
        self.0.lane(x)
    }

    pub fn speed(&self, x: f64) -> f64 {
        self.0.speed(x)
    }

    pub fn objects(&self, from: f64, to: f64, ship_x: Option<f64>) -> Result<String> {
        list(self.0.objects(from..to), ship_x)
    }

    pub fn fingerprint(&self, from: f64, to: f64) -> u64 {
        self.0.fingerprint(from..to)
    }

    pub fn svg(&self, from: f64, to: f64) -> Result<String> {
        Ok(Chart::new(&self.0, from..to).map_err(|error| Kind::Argument.of(error))?.to_string())
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    Fired { cannon: Object },
    Collected { coin: Object },
    Ended { ending: Ending },
}

#[wasm_bindgen]
pub struct Run(tunl_cave::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(cave: &Cave) -> Self {
        Self(tunl_cave::Run::new(&cave.0))
    }

    pub fn step(&mut self, is_held: bool) -> Result<String> {
        let events = self.0.step(is_held).iter().filter_map(|&event| match event {
            tunl_cave::Event::Fired { cannon, .. } => {
                Some(Event::Fired { cannon: Object::new(cannon, None) })
            }
            tunl_cave::Event::Collected { coin, .. } => {
                Some(Event::Collected { coin: Object::new(coin, None) })
            }
            tunl_cave::Event::Ended { ending, .. } => Some(Event::Ended { ending }),
            _ => None,
        });
        to_json(&Vec::from_iter(events))
    }

    pub fn cave(&self) -> Cave {
        Cave(self.0.cave().clone())
    }

    pub fn position(&self) -> Vec<f64> {
        self.0.position().to_array().into()
    }

    pub fn velocity(&self) -> Vec<f64> {
        self.0.velocity().to_array().into()
    }

    pub fn score(&self) -> u32 {
        self.0.score()
    }

    pub fn ticks(&self) -> u32 {
        self.0.ticks()
    }

    pub fn coins(&self) -> u32 {
        self.0.coins()
    }

    pub fn pace(&self) -> f64 {
        self.0.pace()
    }

    pub fn widening(&self) -> f64 {
        self.0.widening()
    }

    pub fn ending(&self) -> Result<String> {
        to_json(&self.0.ending())
    }

    pub fn ending_text(&self) -> Option<String> {
        self.0.ending().map(|ending| ending.to_string())
    }

    pub fn statistics(&self) -> Result<String> {
        to_json(&self.0.statistics())
    }

    pub fn bounds(&self, x: f64) -> Vec<f64> {
        pair(self.0.bounds(x))
    }

    pub fn objects(&self, from: f64, to: f64, ship_x: Option<f64>) -> Result<String> {
        list(self.0.objects(from..to), ship_x.or(Some(self.0.distance())))
    }

    pub fn replay(&self) -> Replay {
        Replay(self.0.replay().clone())
    }

    pub fn ghost(&self) -> Ghost {
        Ghost(self.0.ghost().clone())
    }

    pub fn card(
        &self,
        title: Option<String>,
        caption: Option<String>,
        best: Option<f64>,
    ) -> String {
        let mut card = ShareCard::of_run(&self.0);
        if let Some(title) = title {
            card = card.with_title(&title);
        }
        if let Some(caption) = caption {
            card = card.with_caption(&caption);
        }
        if let Some(best) = best {
            card = card.with_best(best);
        }
        card.to_string()
    }
}

#[wasm_bindgen]
pub struct Replay(tunl_cave::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        text.parse().map(Self).map_err(|error| Kind::Decode.of(error))
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn cave(&self) -> Cave {
        Cave(self.0.cave().clone())
    }

    pub fn inputs(&self) -> Vec<u8> {
        self.0.inputs().map(u8::from).collect()
    }

    pub fn verify(&self, cave: &Cave) -> Result<Run> {
        self.0.verify(&cave.0).map(Run).map_err(|error| Kind::Verify.of(error))
    }
}

#[wasm_bindgen]
pub struct Ghost(tunl_cave::Ghost);

#[wasm_bindgen]
impl Ghost {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        text.parse().map(Self).map_err(|error| Kind::Decode.of(error))
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn cave(&self) -> Cave {
        Cave(self.0.cave().clone())
    }

    pub fn score(&self) -> u32 {
        self.0.score()
    }

    pub fn y_at(&self, x: f64) -> Option<f64> {
        self.0.y_at(x)
    }
}
