import type { ReactNode } from "react";

import type { MethodOption, Plan } from "../api/types";
import { own } from "../own";
import { useSession } from "../session/context";
import { Pairs } from "../ui/Pairs";
import { useWords } from "../words";
import { levelsOf } from "./columns";
import { itemOf } from "./RoleField";
import { columnOf, listIn, listsIn, recordIn } from "./spec";
import { layoutOfTyped } from "./TypedField";
import { inEveryList } from "./terms";
import { useChoiceWords } from "./ValueInput";

/** Who is analysed, and which column and level plays which part. */
export function Design({ plan }: { plan: Plan }) {
  const { words, say } = useWords();
  const wordsFor = useChoiceWords();
  const { spec, data } = plan;
  const method = useSession().methods.find(({ code }) => code === spec.method);
  const column = (name?: string) => data?.columns.find((each) => each.name === name);
  const level = (name: string | undefined, code: string) =>
    levelsOf(column(name)).find(({ value }) => value === code)?.label ?? code;
  const tags = (texts: string[]) =>
    texts.length > 0 &&
    texts.map((text, index) => (
      <span key={index} className="chip" title={column(text)?.label ?? undefined}>
        {text}
      </span>
    ));

  function told(option: MethodOption, value: unknown): string {
    const layout = layoutOfTyped(option);
    if (layout) {
      const lines = layout.write(value).replaceAll("\n", "; ");
      // "27 268" would read as one number.
      return layout.hint === "names" ? lines : lines.replace(/(\d) /g, `$1${words.app.comma}`);
    }
    const source = columnOf(spec, option.of);
    const inWords = (each: string) => {
      if (option.type === "boolean") return value ? words.app.yes : words.app.no;
      if (option.choices.includes(each)) return wordsFor(option, each);
      return ["event", "level", "levels"].includes(option.type) ? level(source, each) : each;
    };
    return listIn(value).map(inWords).join(words.app.comma);
  }

  const roles = plan.roles.flatMap(({ key, label, columns }): [string, ReactNode][] => {
    const role = method?.roles[key];
    if (method && role?.shape === "lists") {
      return listsIn(spec[key]).map((names, index) => [
        itemOf(say(role.item ?? label), index),
        tags([...new Set([...inEveryList(spec, method, key), ...names])]) || words.form.unadjusted,
      ]);
    }
    const named = role?.shape === "named" && Object.entries(recordIn(spec[key]));
    const shown = named ? named.map(([term, at]) => words.form.ofTerm(String(at), term)) : columns;
    return [[say(label), tags(shown)]];
  });
  const options = Object.entries(method?.options ?? {}).map(
    ([key, option]): [string, ReactNode] => {
      // The plan's notes put these in words.
      if (option.type === "model" || option.type === "matching") return [say(option.label), null];
      if (!option.by_term && option.type !== "parts") {
        return [say(option.label), told(option, spec[key])];
      }
      const entries = Object.entries(recordIn(spec[key])).map(([name, value]) => {
        const part = own(option.parts, name);
        return words.form.ofTerm(told(part ?? option, value), part ? say(part.label) : name);
      });
      return [say(option.label), tags(entries)];
    },
  );
  const references = (data?.columns ?? []).flatMap(({ name, reference }) =>
    reference === null ? [] : [`${name} = ${level(name, reference)}`],
  );
  const made = Object.entries(spec.derived).map(([name, formula]) => `${name} = ${formula}`);

  return (
    <div className="box">
      <Pairs
        pairs={[
          [words.plan.question, plan.question],
          [
            words.plan.rows,
            data?.people
              ? words.prepare.people(data.people)
              : data && words.plan.counts(data.rows_before_filter, data.rows, data.rows_complete),
          ],
          [
            words.prepare.ownSteps,
            !!data?.own_steps.length &&
              data.own_steps.map((done, index) => <div key={index}>{say(done)}</div>),
          ],
          [
            words.form.filter,
            data?.subset && <span title={spec.filter ?? ""}>{say(data.subset)}</span>,
          ],
          [words.form.counts, tags(spec.counts ? [spec.counts] : [])],
          [words.form.derived, tags(made)],
          [words.plan.stacked, tags(Object.keys(spec.stack?.columns ?? {}))],
          ...roles,
          ...options,
          [words.plan.references, tags(references)],
        ]}
      />
    </div>
  );
}
