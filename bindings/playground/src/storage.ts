/** What the browser keeps for us. It may refuse, and then a value lasts only until the page is left. */

class Store {
  readonly #refused = new Map<string, string>();

  /** @param open Even asking for the storage throws where it is forbidden. */
  constructor(private readonly open: () => Storage) {}

  /** Reads it anew each time, since another tab may have written. */
  get(key: string): string | undefined {
    try {
      return this.#refused.get(key) ?? this.open().getItem(`tapiti ${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Gives whether it will outlast the page. */
  set(key: string, value: string): boolean {
    try {
      this.open().setItem(`tapiti ${key}`, value);
      this.#refused.delete(key);
      return true;
    } catch {
      this.#refused.set(key, value);
      return false;
    }
  }
}

/** For good, and for every tab. */
export const forGood = new Store(() => localStorage);
/** For this tab, through reloads. */
export const forTab = new Store(() => sessionStorage);
