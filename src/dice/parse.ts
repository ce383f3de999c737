import { diceCount } from './arithmetic.ts';
import { Fault } from './fault.ts';
import { MOST_SIDES, type Formula, type Group, type Operator, type Pool } from './formula.ts';

const LONGEST = 200;

class Reader {
  private rest: string;

  constructor(private readonly written: string) {
    this.rest = written.toLowerCase().replace(/[−–—]/g, '-').trim();
  }

  whole(): Formula {
    const group = this.group();
    if (this.rest) this.fail('+, -, * or /');
    return (group.round ?? group.min ?? group.max) === undefined ? group.inner : group;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  /** Takes the next character if it is one of these. Most guesses miss, and this misses faster than a pattern. */
  private sign(signs: string): string | undefined {
    const next = this.rest[0];
    if (!next || !signs.includes(next)) return undefined;
    this.rest = this.rest.slice(1).trimStart();
    return next;
  }

  private fail(wanted: string): never {
    const where = this.rest ? `at "${this.rest}"` : 'at the end';
    throw new Fault(`"${this.written.trim()}" is not a formula: ${wanted} is needed ${where}. Write it like 2d6 + 1.`);
  }

  private group(): Group {
    const group: Group = { kind: 'group', inner: this.sum() };
    while (this.sign(',')) {
      const rule = this.take(/^(?:round (up|down)|(min|max) (-?\d+))/) ?? this.fail('"min 1", "max 9" or "round up"');
      if (rule[1]) group.round = rule[1] as Group['round'];
      else group[rule[2] as 'min' | 'max'] = Number(rule[3]);
    }
    return group;
  }

  private sum(): Formula {
    let left = this.product();
    for (let sign; (sign = this.sign('+-'));) {
      left = { kind: 'arithmetic', operator: sign as Operator, left, right: this.product() };
    }
    return left;
  }

  private product(): Formula {
    let left = this.term();
    for (let sign; (sign = this.sign('*×/') ?? (this.rest[0] === 'x' && this.take(/^x(?![a-z_])/)));) {
      left = { kind: 'arithmetic', operator: sign === '/' ? '/' : '*', left, right: this.term() };
    }
    return left;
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
    const match = this.take(/^1?d(?:([2-9]|10|12|20) with 1?d(?:100|%)|(?:(666?)|00)(?!\d))/);
    if (!match) return undefined;
    if (match[1]) return { kind: 'hundreds', sides: Number(match[1]) };
    return match[2] ? { kind: 'digits', count: match[2].length } : { kind: 'd00' };
  }

  private value(): Formula {
    const number = this.take(/^\d{1,9}(?:\.\d+)?(?!\d)/);
    if (number) return Number(number[0]);
    const name = this.take(/^[a-z][a-z0-9_]*/);
    if (name) return { kind: 'variable', name: name[0] };
    if (!this.sign('(')) this.fail('a number, a die or a variable');
    const group = this.group();
    return this.sign(')') ? group : this.fail('")"');
  }

  private pool(count?: Formula): Pool | undefined {
    const match = this.rest[0] === 'd' && this.take(/^d(\d+|%)(?:k([hl])(\d*))?/);
    if (!match) return undefined;
    const sides = match[1] === '%' ? 100 : Number(match[1]);
    if (sides < 1 || sides > MOST_SIDES) {
      throw new Fault(`There is no d${match[1]}. Use a die with 1 to ${MOST_SIDES} sides.`);
    }
    if (typeof count === 'number') diceCount(count);
    const pool: Pool = { kind: 'pool', sides };
    if (count !== undefined) pool.count = count;
    if (match[2]) pool.keep = { end: match[2] === 'h' ? 'highest' : 'lowest', count: Number(match[3] || 1) };
    return pool;
  }
}

export function parseFormula(written: string): Formula {
  if (written.length > LONGEST) {
    throw new Fault(`The formula "${written.slice(0, 20)}…" is too long. Keep it to ${LONGEST} characters.`);
  }
  return new Reader(written).whole();
}
