/** What the fields that apply a prediction model read from a spec. */

import type { Declaration, MethodOption, SavedModel } from "../api/types";
import { type Choice, levelsOf } from "./columns";
import { columnsIn, listIn, recordIn, type Spec, UNFINISHED } from "./spec";

export type Term = Partial<SavedModel["terms"][number]> & { name: string };
export type Model = Partial<Omit<SavedModel, "terms">> & { terms: Term[] };

/** A column as the model has it. */
export interface Wanted {
  name: string;
  unit?: string | null;
  /** Unknown for a column that is not yet computed. */
  kind?: string;
  levels: { value: string; label: string }[];
}

export function modelIn(value: unknown): Model | undefined {
  const { terms } = recordIn(value);
  const isNamed = (term: unknown) => typeof recordIn(term).name === "string";
  return Array.isArray(terms) && terms.every(isNamed) ? (value as Model) : undefined;
}

export function otherTable(spec: Spec): string | undefined {
  const [table] = listIn(recordIn(spec.validate).table ?? spec.table);
  return table === UNFINISHED ? undefined : table;
}

export function wantedBy(spec: Spec, method: Declaration, columns: Choice[]): Wanted[] {
  const terms = (modelIn(spec.model)?.terms ?? []).map(({ name, unit, levels, labels }) => ({
    name,
    unit,
    kind: levels ? "category" : "number",
    levels: Object.keys(levels ?? {}).map((value) => ({ value, label: labels?.[value] ?? value })),
  }));
  const roles = [spec.outcome, spec.time, columnsIn(spec, method, ({ term }) => term)];
  const own = (otherTable(spec) ? roles.flatMap(listIn) : []).map((name) => {
    const column = columns.find((each) => each.name === name);
    const isCategory = column?.kind && (name === spec.outcome || spec.categorical.includes(name));
    const unit = name === spec.time ? listIn(spec.time_unit)[0] : undefined;
    return { name, unit, kind: isCategory ? "category" : column?.kind, levels: levelsOf(column) };
  });
  return [...own, ...terms].filter(({ name }) => name);
}

/** For the fields of a number, or of several, inside another option. */
export const asNumber = (option: MethodOption, type: "number" | "numbers" = "number") => ({
  ...option,
  type,
  required: false,
});
