// Keeps the game master's switches the same as the words that the table reads players' taps with.
import { choice, post, wordsSettled } from "./campaign.js";
import { el, fill } from "./dom.js";
import { setCrew } from "./glossary.js";
/** @import { Composer } from "./table-compose.js" */
/** @import { MasterNews } from "./table-replies.js" */

export class TableWords {
  node = el("p", { class: "aside", hidden: true });
  /** The table's words as last heard of. It is null until this browser has taken them up. @type {MasterNews | null} */
  table = null;
  /** The id of this browser's file when it last told the table. @type {string | null} */
  file = null;
  followed = Promise.resolve();

  /** @param {Composer} composer */
  constructor(composer) {
    this.composer = composer;
    composer.criminal.addEventListener("change", () => this.table && this.share());
    addEventListener("wordschanged", () => {
      if (this.table && (choice().crew !== this.table.crew || choice().id !== this.file)) this.share();
      composer.update();
    });
  }

  async share() {
    // A browser that never had a file must not drop the one that another has loaded.
    const keep = !this.file;
    this.file = choice().id;
    try {
      await post("table/words", { criminal: this.composer.criminal.checked, keep_file: keep });
    } catch (error) {
      if (this.table) await this.show(this.table, null);
      throw error;
    }
  }

  /** @param {MasterNews} news */
  follow(news) {
    this.followed = this.followed.then(wordsSettled).then(async () => {
      const before = this.table;
      this.table = null;
      if (news.has_words) await this.show(news, before);
      this.table = news;
      fill(this.node, `Players' taps are also read with ${news.file}, which another of your browsers loaded.`).hidden = !news.file || Boolean(choice().file);
      if (!before) this.share();
    });
  }

  /**
   * Sets only the switches that the table has changed, since the others may have just been pressed.
   * @type {(news: MasterNews, before: MasterNews | null) => Promise<void>}
   */
  async show({ crew, criminal }, before) {
    if (criminal !== before?.criminal && criminal !== this.composer.criminal.checked) {
      this.composer.criminal.checked = criminal;
      this.composer.update();
    }
    if (crew !== before?.crew && crew !== choice().crew) await setCrew(crew);
  }
}
