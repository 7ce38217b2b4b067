const FIELD = /\s*(?:"((?:[^"]|"")*)"\s*|([^,]*))(,|$)/y;

/** A record's fields. A comma inside quotes does not end a field, and a quote that is never closed is plain text. */
export function fieldsOf(record: string): string[] {
  if (!/["\s]/.test(record)) return record.split(",");
  const fields: string[] = [];
  FIELD.lastIndex = 0;
  for (let match = FIELD.exec(record); match; match = match[3] ? FIELD.exec(record) : null) {
    fields.push((match[1]?.replaceAll('""', '"') ?? match[2] ?? "").trim());
  }
  return fields;
}
