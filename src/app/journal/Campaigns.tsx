import { useRef } from 'preact/hooks';
import { newCampaign, type Campaign } from '../../campaign/campaign.ts';
import {
  create,
  eraseDeleted,
  listCampaigns,
  remove,
  rename,
  switchTo,
  undelete,
  type Listed,
} from '../../campaign/campaigns.ts';
import { FLAWS } from '../../campaign/format.ts';
import { Fold } from '../controls/Fold.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Jot } from '../controls/Jot.tsx';
import { TextField } from '../play/controls.tsx';
import { draft } from '../store/drafts.ts';
import { draftOwners, eraseDrafts } from '../store/stored-drafts.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { transact, transactUndoably } from '../store/transact.ts';
import { Erase } from './Erase.tsx';
import { downloadKept } from './files.ts';
import { useHash } from './use-linked.ts';
import { useStored } from './use-stored.ts';

type Work = Parameters<typeof transact>[0];

const change = (work: Work) => guarded(() => transact(work));
const changeUndoably = (label: string, work: Work) =>
  guarded(() => transactUndoably({ label, route: '/journal/' }, work));

async function erase(campaign: Campaign) {
  await transact((all) => eraseDeleted(all, campaign));
  eraseDrafts(campaign.id);
}

const hasUnfinishedNote = (id: string) => draft('note', id).text || draft('quick note', id).text;

function Action({ verb, name, onClick }: { verb: string; name: string; onClick(): unknown }) {
  return (
    <button type="button" aria-label={`${verb} ${name}`} onClick={onClick}>
      {verb}
    </button>
  );
}

function Row({ id, name, campaign, flaw }: Listed) {
  const { campaign: playing, flaw: isSpare } = store.view;
  if (!campaign) {
    return (
      <li>
        <span>
          {name} <small class="note">This save {FLAWS[flaw!]}, and is kept untouched.</small>
        </span>
        <Action verb="Download" name={name} onClick={() => downloadKept(id)} />
      </li>
    );
  }
  if (campaign.deleted) {
    return (
      <li>
        <span>
          {name} <small class="note">Deleted</small>
        </span>
        <Action
          verb="Undelete"
          name={name}
          onClick={() => changeUndoably(`undeleting ${name}`, (all) => undelete(all, campaign))}
        />
        <Erase
          what={name}
          warning="Its journal goes too, and this cannot be undone."
          onErase={() => guarded(() => erase(campaign))}
        />
      </li>
    );
  }
  return (
    <li>
      <span>
        {name} {id !== playing.id && hasUnfinishedNote(id) && <small class="note">Your unfinished note is here.</small>}
      </span>
      {id === playing.id && !isSpare ? (
        <small class="note">In play</small>
      ) : (
        <Action verb="Play" name={name} onClick={() => change((all) => switchTo(all, id))} />
      )}
      <IconButton
        icon="close"
        label={`Delete ${name}`}
        onClick={() => changeUndoably(`deleting ${name}`, (all) => remove(all, campaign, playing.id))}
      />
    </li>
  );
}

const start = (name: string) => changeUndoably(`starting ${name}`, (all) => create(all, name));

export function Campaigns() {
  const { campaign, flaw } = store.view;
  // A flawed save opens the list. It stays open once the flaw is gone, so that it does not close mid-tap.
  const flawed = useRef(false);
  flawed.current ||= Boolean(flaw);
  const isLinked = useHash() === '#campaigns';
  const stored = useStored(() => store.database.read(listCampaigns, [])) ?? [];
  // A campaign is not stored until something happens in it, but a note may have been begun there.
  const others = draftOwners().filter((id) => id !== campaign.id && hasUnfinishedNote(id));
  const unstored = [campaign, ...others.map((id) => newCampaign(id))]
    .filter(({ id }) => !stored.some((one) => one.id === id))
    .map((one) => ({ id: one.id, name: one.name, campaign: one }));
  const listed: Listed[] = [...unstored, ...stored];
  const [live, deleted] = [
    listed.filter((one) => !one.campaign?.deleted),
    listed.filter((one) => one.campaign?.deleted),
  ];
  return (
    <Fold title="Campaigns" gist={live.length > 1 ? live.length : undefined} open={flawed.current || isLinked}>
      <TextField
        label="Name of this campaign"
        value={campaign.name}
        onChange={(name) => name && changeUndoably(`renaming ${campaign.name}`, (all) => rename(all, campaign, name))}
      />
      <ul class="list">
        {[...live, ...deleted].map((one) => (
          <Row key={one.id} {...one} />
        ))}
      </ul>
      <Jot
        draft={draft('new campaign', '')}
        label="Name of a new campaign"
        placeholder="A new campaign"
        maxLength={200}
        button="Start"
        onSubmit={(name) => start(name || 'New campaign')}
      />
    </Fold>
  );
}
