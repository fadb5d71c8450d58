// Keeps the game master's switches the same as the words that the table reads players' taps with.
import { toast } from "./api.js";
import { choice, post, wordsSettled } from "./campaign.js";
import { button, el, fill } from "./dom.js";
import { setCrew } from "./glossary.js";
/** @import { Composer } from "./table-compose.js" */
/** @import { MasterNews } from "./table-replies.js" */

export class TableWords {
  node = el("p", { class: "aside", hidden: true });
  /** The table's words as last heard of. It is null while this browser is taking them up. @type {MasterNews | null} */
  table = null;
  /** The id of this browser's file before its last change of words. */
  file = choice().id;
  followed = Promise.resolve();

  /** @param {Composer} composer */
  constructor(composer) {
    this.composer = composer;
    composer.criminal.addEventListener("change", () => this.table && this.share(false));
    addEventListener("wordschanged", ({ detail: { restored } }) => {
      const withFile = this.file !== (this.file = choice().id);
      // Only what the game master changes here is passed on. Two tabs would otherwise answer each
      // other for ever.
      if (this.table && !restored && (withFile || choice().crew !== this.table.crew)) this.share(withFile);
      else this.drawNotice();
      composer.update();
    });
  }

  /** @param {boolean} withFile whether this browser's file, or its lack of one, replaces the table's */
  async share(withFile) {
    try {
      await post("table/words", { criminal: this.composer.criminal.checked, keep_file: !withFile });
    } catch (error) {
      if (this.table) this.follow(this.table, true);
      throw error;
    }
  }

  /**
   * @param {MasterNews} news
   * @param {boolean} whole whether to set every switch, and not only those that the table has changed
   */
  follow(news, whole = false) {
    this.followed = this.followed.then(wordsSettled).then(async () => {
      const before = this.table;
      this.table = null;
      if (news.has_words) await this.setSwitches(news, whole ? null : before);
      this.table = news;
      if (!before && !news.file) this.share(true);
      else this.drawNotice();
    });
  }

  /** @type {(news: MasterNews, before: MasterNews | null) => Promise<void>} */
  async setSwitches({ crew, criminal }, before) {
    if (criminal !== before?.criminal && criminal !== this.composer.criminal.checked) {
      this.composer.criminal.checked = criminal;
      this.composer.update();
    }
    if (crew === before?.crew || crew === choice().crew) return;
    await setCrew(crew);
    toast(`The crew's dialect is ${crew ? "on" : "off"} at this table.`);
  }

  drawNotice() {
    if (!this.table) return;
    const [theirs, { id, file }] = [this.table.file, choice()];
    const own = file ? `this browser's ${file.name}` : "this browser";
    const told = theirs ? `with ${theirs.name}, which ${file ? `differs from ${own}` : `${own} lacks`}` : `without ${own}`;
    fill(this.node, `Players' taps are read ${told}. `, button("Use this browser's words", () => this.share(true), { class: "quiet" }));
    this.node.hidden = (theirs?.id ?? null) === id;
  }
}
