import { diceCount } from './arithmetic.ts';
import { Fault } from './fault.ts';
import { MOST_SIDES, type Formula, type Group, type Pool } from './formula.ts';

const LONGEST = 200;

/** ASCII with no capitals. */
const PLAIN = /^[ -@[-~]*$/;

/** Reads by character where it can: most formulas are "2d6 + 3", and a pattern costs more than all of that. */
class Reader {
  private readonly text: string;
  private at = 0;

  constructor(private readonly written: string) {
    this.text = PLAIN.test(written) ? written : written.toLowerCase().replace(/[−–—]/g, '-');
    this.skip(0);
  }

  whole(): Formula {
    const group = this.group();
    if (this.at < this.text.length) this.fail('+, -, * or /');
    return (group.round ?? group.min ?? group.max) === undefined ? group.inner : group;
  }

  private get next(): string {
    return this.text.charAt(this.at);
  }

  /** Moves past some characters, and the space after them. */
  private skip(count: number) {
    this.at += count;
    while (this.next && (this.next <= ' ' || this.next > '~') && !this.next.trim()) this.at++;
  }

  /** `pattern` is sticky. */
  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.skip(match[0].length);
    return match;
  }

  private sign(sign: string): boolean {
    if (this.next !== sign) return false;
    this.skip(1);
    return true;
  }

  /** Where the run of digits that starts here ends. */
  private digitsFrom(start: number): number {
    let end = start;
    while (this.text.charAt(end) >= '0' && this.text.charAt(end) <= '9') end++;
    return end;
  }

  private number(end: number): number {
    const number = Number(this.text.slice(this.at, end));
    this.skip(end - this.at);
    return number;
  }

  private fail(wanted: string): never {
    const rest = this.text.slice(this.at).trimEnd();
    const where = rest ? `at "${rest}"` : 'at the end';
    throw new Fault(`"${this.written.trim()}" is not a formula: ${wanted} is needed ${where}. Write it like 2d6 + 1.`);
  }

  private group(): Group {
    const group: Group = { kind: 'group', inner: this.sum() };
    while (this.sign(',')) {
      const rule = this.take(/round (up|down)|(min|max) (-?\d+)/y) ?? this.fail('"min 1", "max 9" or "round up"');
      if (rule[1]) group.round = rule[1] as Group['round'];
      else group[rule[2] as 'min' | 'max'] = Number(rule[3]);
    }
    return group;
  }

  private sum(): Formula {
    let left = this.product();
    for (let operator = this.next; operator === '+' || operator === '-'; operator = this.next) {
      this.skip(1);
      left = { kind: 'arithmetic', operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Formula {
    let left = this.term();
    for (let sign; (sign = this.factorSign());) {
      left = { kind: 'arithmetic', operator: sign, left, right: this.term() };
    }
    return left;
  }

  private factorSign(): '*' | '/' | undefined {
    if (this.sign('/')) return '/';
    return this.sign('*') || this.sign('×') || (this.next === 'x' && this.take(/x(?![a-z_])/y)) ? '*' : undefined;
  }

  private term(): Formula {
    if (this.sign('+')) return this.term();
    if (this.sign('-')) {
      const inner = this.term();
      return typeof inner === 'number' ? 0 - inner : { kind: 'negative', inner };
    }
    const whole = this.special() ?? this.pool();
    if (whole) return whole;
    const value = this.value();
    return this.pool(value) ?? value;
  }

  /** The dice that are read, not summed. */
  private special(): Formula | undefined {
    const match =
      (this.next === 'd' || this.next === '1') &&
      this.take(/1?d(?:([2-9]|10|12|20) with 1?d(?:100|%)|(?:(666?)|00)(?!\d))/y);
    if (!match) return undefined;
    if (match[1]) return { kind: 'hundreds', sides: Number(match[1]) };
    return match[2] ? { kind: 'digits', count: match[2].length } : { kind: 'd00' };
  }

  private value(): Formula {
    const whole = this.digitsFrom(this.at);
    if (whole > this.at && whole - this.at <= 9) {
      const decimals = this.text.charAt(whole) === '.' ? this.digitsFrom(whole + 1) : 0;
      return this.number(decimals > whole + 1 ? decimals : whole);
    }
    const name = this.take(/[a-z][a-z0-9_]*/y);
    if (name) return { kind: 'variable', name: name[0] };
    if (!this.sign('(')) this.fail('a number, a die or a variable');
    const group = this.group();
    return this.sign(')') ? group : this.fail('")"');
  }

  private pool(count?: Formula): Pool | undefined {
    if (this.next !== 'd') return undefined;
    const start = this.at + 1;
    const end = this.text.charAt(start) === '%' ? start + 1 : this.digitsFrom(start);
    if (end === start) return undefined;
    const written = this.text.slice(start, end);
    const sides = written === '%' ? 100 : Number(written);
    if (sides < 1 || sides > MOST_SIDES)
      throw new Fault(`There is no d${written}. Use a die with 1 to ${MOST_SIDES} sides.`);
    if (typeof count === 'number') diceCount(count);
    const pool: Pool = count === undefined ? { kind: 'pool', sides } : { kind: 'pool', sides, count };
    this.at = end;
    const keep = this.text.charAt(end) === 'k' && this.take(/k([hl])(\d*)/y);
    if (keep) pool.keep = { end: keep[1] === 'h' ? 'highest' : 'lowest', count: Number(keep[2] || 1) };
    this.skip(0);
    return pool;
  }
}

export function parseFormula(written: string): Formula {
  if (written.length > LONGEST) {
    throw new Fault(`The formula "${written.slice(0, 20)}…" is too long. Keep it to ${LONGEST} characters.`);
  }
  return new Reader(written).whole();
}
