/** Every row of every table, as text that is the same when the data is. */
export async function contentsOf(db, { except = [] } = {}) {
  const tables = (await db.introspection.getTables()).filter(({ name }) => !except.includes(name));
  const rowsOf = async ({ name }) =>
    (await db.selectFrom(name).selectAll().execute()).map((row) => `${name} ${JSON.stringify(row)}`);
  return (await Promise.all(tables.map(rowsOf))).flat().sort().join('\n');
}
