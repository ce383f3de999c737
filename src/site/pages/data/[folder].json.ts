import type { Parcel } from '../../client/shelf.ts';
import { library, reach } from '../../data.ts';
import { folderOf } from '../../url.ts';

const tables = [...library.tables.values()];

export const getStaticPaths = () =>
  [...new Set(['_', ...tables.map(({ id }) => folderOf(id))])].map((folder) => ({ params: { folder } }));

export function GET({ params }: { params: { folder: string } }) {
  const parcel: Parcel = {
    variables: params.folder === '_' ? library.variables : undefined,
    tables: tables
      .filter(({ id }) => folderOf(id) === params.folder)
      .map((table) => ({ ...table, needs: [...new Set([...reach.tables(table.id)].map(folderOf))] })),
  };
  return new Response(JSON.stringify(parcel, (key, value) => (key === 'line' ? undefined : value)));
}
