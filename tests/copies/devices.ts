// Browsers and a computer, with real stores and real files but no page or network.
import 'fake-indexeddb/auto';
import { join } from 'node:path';
import { atomically } from '../../src/campaign/atomically.ts';
import { copyIn, copyText } from '../../src/campaign/copies/copy.ts';
import { CopyRefused, Exchange } from '../../src/campaign/copies/exchange.ts';
import { campaignInPlay, Database, freshId, ownTablesIn } from '../../src/campaign/database.ts';
import { editOf } from '../../src/campaign/edit.ts';
import { nextSteps, save } from '../../src/campaign/history.ts';
import { takeStep } from '../../src/campaign/take-step.ts';
import { savesIn } from '../../src/campaign/write-backup.ts';
import { accept, TooLarge } from '../../src/output/copies/accept.ts';
import { CopyFolder } from '../../src/output/copies/folder.ts';
import { contentsOf } from '../cli/disk.ts';
import { folderWith } from '../support.ts';

export class CutOff extends Error {}

const carried = (copy) => copyIn(JSON.parse(copyText(copy)));

export function computerWith(limits?) {
  const root = join(folderWith(), 'campaigns');
  const folder = new CopyFolder(root);
  const computer = {
    root,
    /** Each copy that a browser has sent, as text. */
    sent: [],
    files: () => contentsOf(root),
    list: async () => folder.list(),
    read: async (id) => folder.read(id),
    async write(id, copy) {
      computer.sent.push(copyText(copy));
      try {
        return accept(folder, id, carried(copy), limits);
      } catch (error) {
        throw error instanceof TooLarge ? new CopyRefused(error.message) : error;
      }
    },
  };
  return computer;
}

/** The computer takes a copy, and its answer is lost. */
export const unanswering = (computer) => ({
  ...computer,
  write: (id, copy) => computer.write(id, copy).then(() => Promise.reject(new CutOff())),
});

export function browserOf(computer) {
  const database = new Database(freshId());
  const write = (work) => atomically(database, work);
  const inPlay = (work) => write(async (all) => work(all, (await campaignInPlay(all)).campaign));
  const change = (changer) =>
    inPlay(async (all, campaign) =>
      save(all, editOf('it', campaign, changer(campaign.state), Date.now()), await nextSteps(all, campaign.id)),
    );
  const saves = () => database.read(savesIn, []);
  return {
    write,
    inPlay,
    change,
    saves,
    note: (text) => change((state) => ({ state, lines: [{ title: 'Note', text, note: true }] })),
    undo: () =>
      inPlay(async (all, campaign) => {
        const { undo } = await nextSteps(all, campaign.id);
        return undo && takeStep(all, campaign, undo);
      }),
    playing: () => inPlay(async (_, campaign) => campaign.name),
    /** Each campaign's notes, by its name. */
    journals: async () =>
      Object.fromEntries(
        (await saves()).map(({ campaign, journal }) => [campaign.name, journal.map(({ text }) => text)]),
      ),
    tables: () => database.read(ownTablesIn, []),
    async exchange(other = computer) {
      const exchange = new Exchange(database, other);
      await exchange.run().catch((error) => (error instanceof CutOff ? undefined : Promise.reject(error)));
      return exchange.outcome;
    },
  };
}

export async function inTurn(...browsers) {
  for (const browser of browsers) await browser.exchange();
}

/** A laptop and a phone that both have a campaign with the note "Ash". */
export async function twoDevices(limits?) {
  const computer = computerWith(limits);
  const [laptop, phone] = [browserOf(computer), browserOf(computer)];
  await laptop.note('Ash');
  await inTurn(laptop, phone);
  return { computer, laptop, phone };
}
