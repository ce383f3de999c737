import { useEffect } from 'preact/hooks';
import { Fold } from '../controls/Fold.tsx';
import { UndoButton } from '../controls/Undo.tsx';
import Undone from '../controls/Undone.tsx';
import { Pins } from '../pins/Pins.tsx';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { Backup } from './Backup.tsx';
import { Campaigns } from './Campaigns.tsx';
import { Effects } from './Effects.tsx';
import { Journal } from './Journal.tsx';
import { Marks } from './Marks.tsx';
import { Party } from './Party.tsx';
import { SavedPlaces } from './SavedPlaces.tsx';
import { useLinked } from './use-linked.ts';

/** The campaign in play. What is seldom needed is folded away above the journal. */
export function Page() {
  const { campaign, undo, redo } = store.view;
  const { effects } = campaign.state;
  const linkedPin = useLinked('pin');
  // The party's variables come with the tables, but the journal must not wait on the network.
  useEffect(() => void loadTables().catch(() => {}), [campaign]);
  return (
    <>
      <h1>{campaign.name}</h1>
      {effects.length > 0 && (
        <Fold title="Boons and banes" gist={`${effects.length} in force`}>
          <Effects effects={effects} />
        </Fold>
      )}
      <Pins key={`pins ${campaign.id}`} linked={linkedPin} />
      <Party />
      <Marks />
      <SavedPlaces />
      <Campaigns />
      <Backup />
      <Journal key={campaign.id} />
      {(undo ?? redo) && (
        <div class="next">
          <Undone />
          <UndoButton />
        </div>
      )}
    </>
  );
}
