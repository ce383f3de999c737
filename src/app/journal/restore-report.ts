import type { Restored } from '../../campaign/restore.ts';
import { countOf } from '../../table/wording.ts';
import { withAnd } from '../../table/lists.ts';

/** Says all that a restore did. */
export function reportOn({ added, present, playing, tables }: Restored): string {
  const deleted = tables.added.filter((table) => table.deleted).length;
  const live = tables.added.length - deleted;
  const names = added.map(({ name, deleted: isDeleted }) => `“${name}”${isDeleted ? ' (deleted)' : ''}`);
  if (live > 0) names.push(countOf(live, 'table'));
  if (deleted > 0) names.push(countOf(deleted, 'deleted table'));
  if (names.length + present === 0) return 'That backup is empty.';

  const changes = [
    ...(playing ? [`“${playing}” is now in play.`] : []),
    ...tables.added.flatMap(({ id, replaces, deleted: isDeleted }) =>
      replaces && !isDeleted ? `Your table ${id} is now rolled in place of ${replaces}.` : [],
    ),
  ];
  const sentences = [names.length > 0 ? `Restored ${withAnd(names)}.` : 'Everything in that backup is here already.'];
  if (changes.length > 0) sentences.push(...changes, 'Nothing that was here has been lost.');
  else if (names.length > 0) sentences.push('Nothing that was here has changed.');
  if (tables.leftDeleted.length > 0)
    sentences.push(`What you deleted stays deleted: My Tables can undelete ${withAnd(tables.leftDeleted)}.`);
  return sentences.join(' ');
}
