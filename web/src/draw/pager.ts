// A list of any length, shown a page at a time. Each row is a button.
import { button, element, setText } from './dom.js';

const PAGE_SIZE = 50;

export interface Rows {
  count: number;
  text(index: number): string;
  choose(index: number): void;
}

export class Pager {
  private rows?: Rows;
  private page = 0;
  private readonly list = element('ul', { className: 'rows' });
  private readonly position = element('span', { className: 'hint' });
  private readonly pageNumber = element('input', { type: 'number', min: '1' });
  private readonly earlier = button('‹', () => this.turnTo(this.page - 1));
  private readonly later = button('›', () => this.turnTo(this.page + 1));
  private readonly bar = element('div', { className: 'row' }, this.earlier, this.pageNumber, this.later, this.position);
  private readonly none = element('p', { className: 'hint' }, 'None.');

  /** `what` names the rows, such as "events". */
  constructor(box: HTMLElement, what: string) {
    this.earlier.ariaLabel = `Earlier ${what}`;
    this.later.ariaLabel = `Later ${what}`;
    this.pageNumber.ariaLabel = `Page of ${what}`;
    this.pageNumber.oninput = () => this.turnTo((this.pageNumber.valueAsNumber || 1) - 1);
    box.append(this.bar, this.list, this.none);
  }

  /** It keeps the buttons that it has, so that one can be clicked while the rows change. */
  show(rows: Rows): void {
    this.rows = rows;
    const pages = Math.max(1, Math.ceil(rows.count / PAGE_SIZE));
    this.page = Math.max(0, Math.min(Math.floor(this.page), pages - 1));
    const first = this.page * PAGE_SIZE;
    const shown = Math.min(PAGE_SIZE, rows.count - first);
    const { children } = this.list;
    while (children.length > shown) this.list.lastChild!.remove();
    for (let i = children.length; i < shown; i++) {
      const choose = () => this.rows!.choose(this.page * PAGE_SIZE + i);
      this.list.append(element('li', {}, button('', choose)));
    }
    for (let i = 0; i < shown; i++) setText(children[i]!.firstChild as HTMLElement, rows.text(first + i));
    this.none.hidden = rows.count > 0;
    this.bar.hidden = pages === 1;
    this.earlier.disabled = this.page === 0;
    this.later.disabled = this.page === pages - 1;
    if (document.activeElement !== this.pageNumber) this.pageNumber.value = `${this.page + 1}`;
    setText(this.position, `${first + 1} to ${first + shown} of ${rows.count.toLocaleString('en')}`);
  }

  /** Turns to a row's page, and scrolls to it. */
  reveal(index: number): void {
    this.turnTo(index / PAGE_SIZE);
    this.list.scrollTop = (this.list.children[index % PAGE_SIZE] as HTMLElement | undefined)?.offsetTop ?? 0;
  }

  private turnTo(page: number): void {
    this.page = page;
    this.list.scrollTop = 0;
    if (this.rows) this.show(this.rows);
  }
}
