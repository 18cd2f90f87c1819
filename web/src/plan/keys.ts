/** Which of a method's keys the form shows, in which order, and which are still to be filled. */

import type { Declaration, MethodOption, Role, Text } from "../api/types";
import { columnOf, isBlank, listIn, recordIn, type Spec, termsOf, UNFINISHED } from "./spec";

export type Key = Role | MethodOption;
export type Named = [name: string, key: Key];

export const isRole = (key: Key): key is Role => "use" in key;

export const isBesideTerms = (key: Key) => !isRole(key) && !isBlank(key.ways);

export const isSet = (value: unknown, key: Key) =>
  !isBlank(value) && (isRole(key) || value !== key.default);

export function keyOf(method: Declaration, name: string): Key | undefined {
  return declared(method).find(([each]) => each === name)?.[1];
}

function declared(method: Declaration): Named[] {
  return [...Object.entries(method.roles), ...Object.entries(method.options)];
}

/** A condition is a key's name, or `name=choice`. */
function holds(condition: string, spec: Spec): boolean {
  const [name = "", choice] = condition.split("=");
  return choice ? spec[name] === choice : !isBlank(spec[name]) && spec[name] !== false;
}

/** The condition, on a key in use, that rules out this empty one. */
export function ruledOutBy(spec: Spec, method: Declaration, [name, key]: Named) {
  if (holds(name, spec)) return undefined;
  const excluding = declared(method).filter(([, other]) => other.excludes.includes(name));
  return [...key.excludes, ...excluding.map(([other]) => other)].find((each) => holds(each, spec));
}

export function layoutOf(spec: Spec, method: Declaration, chosen: number): number {
  if (chosen >= 0) return chosen;
  const filled = method.one_of.flat().filter((name) => !isBlank(spec[name]));
  const fitting = method.one_of.findIndex((names) => filled.every((name) => names.includes(name)));
  return Math.max(0, fitting);
}

/** Each role says whether it is required as the spec now stands. */
export function keysShown(spec: Spec, method: Declaration, layout: number): Named[] {
  const inLayout = method.one_of[layoutOf(spec, method, layout)] ?? [];
  const isMet = (need: string) => holds(need, spec) || method.roles[need]?.required;
  const applies = ([name, { needs }]: Named) =>
    !isBlank(spec[name]) || !needs.length || needs.some(isMet);
  const isSpared = (name: string, role: Role) =>
    role.candidates ||
    role.required_unless.some((other) => holds(other, spec)) ||
    Object.entries(method.roles).some(
      ([other, { within }]) => within === name && termsOf(spec, method, other).length > 0,
    ) ||
    // Where columns are stacked, each row of the file is a subject.
    (name === "subject" && spec.stack !== null);

  const roles = Object.entries(method.roles)
    .filter(([name]) => inLayout.includes(name) || !method.one_of.flat().includes(name))
    .map(([name, role]): [string, Role] => {
      const isCore = role.required || inLayout.includes(name);
      const section = isCore ? null : role.section;
      return [name, { ...role, section, required: isCore && !isSpared(name, role) }];
    });
  const options = Object.entries(method.options)
    .filter(([, option]) => !isBesideTerms(option))
    .filter(([, { of }]) => !of.length || columnOf(spec, of))
    .filter(([name, { follows }]) => !follows || (isBlank(spec[follows]) && !isBlank(spec[name])))
    .map(([name, option]): [string, MethodOption] => [
      name,
      { ...option, section: option.required ? null : option.section },
    ]);

  // An event stays near its outcome, ahead of a long list of predictors.
  const firstList = roles.findIndex(([, role]) => role.many);
  const lead = firstList < 0 ? roles : roles.slice(0, firstList);
  const near = lead.flatMap(([name]) => options.filter(([, { of }]) => of.includes(name)));
  return [...new Set<Named>([...lead, ...near, ...roles, ...options])].filter(applies);
}

export function sectionsOf(keys: Named[]): [Text, Named[]][] {
  const titles = new Map(
    keys.flatMap(([, { section }]) => (section ? [[section.en, section]] : [])),
  );
  return [...titles].map(([en, title]) => [
    title,
    keys.filter(([, key]) => key.section?.en === en),
  ]);
}

/** What is required and empty, or begun and not finished: a label, and the term that it is for. */
export function unfilled(spec: Spec, method: Declaration, shown: Named[]): [Text, string?][] {
  const beside = Object.entries(method.options).filter(([, option]) => isBesideTerms(option));
  return [...shown, ...beside].flatMap(([name, key]): [Text, string?][] => {
    const value = spec[name];
    if (value === UNFINISHED || Object.values(recordIn(value)).includes(UNFINISHED))
      return [[key.label]];
    if (isBlank(value)) {
      // The planner settles a level, or asks.
      const isOpen = !isRole(key) && (key.of.length > 0 || key.default !== null);
      const isNeeded = key.required && !isOpen && !ruledOutBy(spec, method, [name, key]);
      return isNeeded ? [[key.label]] : [];
    }
    if (isRole(key) && key.many) return listIn(value).length < key.least ? [[key.label]] : [];
    if (!isRole(key) && key.by_term) {
      const empty = Object.entries(recordIn(value)).filter(([, each]) => isBlank(each));
      return empty.map(([term]) => [key.label, term]);
    }
    return Object.entries<Key>(key.parts)
      .filter(([part, { required }]) => required && isBlank(recordIn(value)[part]))
      .map(([, { label }]) => [label]);
  });
}
