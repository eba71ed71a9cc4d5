// A value that follows from the states, like a `Derived`, but that the engine must be asked for.
import { areSame, redraw } from "../viewer/model.js";

/**
 * `value` and `error` answer the present inputs. `latest` may answer earlier ones, and can be shown meanwhile.
 * @template Value
 * @typedef {{value?: Value, latest?: Value, error?: unknown, isPending: boolean}} Answer
 */

export class Query {
  /** @type {unknown[] | undefined} */
  #inputs;
  #asking = new AbortController();
  /** @type {Answer<any>} */
  #answer = { isPending: false };

  /**
   * New inputs abort the last question, whose answer is then never seen. The page is drawn again when an answer comes.
   * @template Value
   * @param {unknown[]} inputs
   * @param {(signal: AbortSignal) => Promise<Value>} ask
   * @returns {Answer<Value>}
   */
  from(inputs, ask) {
    if (areSame(inputs, this.#inputs)) return this.#answer;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    const { latest } = this.#answer;
    [this.#inputs, this.#answer] = [inputs, { latest, isPending: true }];
    /** @param {Partial<Answer<Value>>} outcome */
    const settle = (outcome) => {
      if (signal.aborted) return;
      this.#answer = { ...outcome, isPending: false };
      redraw();
    };
    ask(signal).then(
      (value) => settle({ value, latest: value }),
      (error) => settle({ error }),
    );
    return this.#answer;
  }

  /** Has the next `from` ask again, whatever its inputs. */
  forget() {
    this.#inputs = undefined;
    redraw();
  }
}
