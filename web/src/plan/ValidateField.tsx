import { NativeSelect, Stack } from "@mantine/core";

import { without } from "../own";
import { useSession } from "../session/context";
import { useTable } from "../study/useTable";
import { useWords } from "../words";
import { otherTable } from "./applying";
import { captionOf } from "./columns";
import { Field } from "./Field";
import type { OptionProps } from "./OptionField";
import { listIn, recordIn, type Spec, UNFINISHED, withValue } from "./spec";
import { ConditionField } from "./TableOption";
import { ValueInput } from "./ValueInput";

/** Parts that go with one of the ways. */
const BESIDE: Record<string, string> = { table: "where", folds: "repeats" };

/** One way to validate, and that way's own fields. */
export function ValidateField({ spec, columns, name, option, onChange }: OptionProps) {
  const { words, say } = useWords();
  const { tables } = useSession().study;
  const { profile } = useTable(otherTable(spec));
  const given = recordIn(spec[name]);
  const ways = Object.entries(option.parts).filter(([part]) => part !== "repeats");
  const [way = ""] = ways.find(([part]) => part in given) ?? [];
  const others = tables.slice(1).map((each) => ({ value: each.name, label: each.name }));

  function change(parts: Record<string, unknown>) {
    const next = withValue(spec, name, parts);
    // What was said about one table must not pass to another.
    onChange(otherTable(next) === otherTable(spec) ? next : (without(next, "matching") as Spec));
  }

  function field(part: string) {
    const each = option.parts[part]!;
    const [value = ""] = listIn(given[part]);
    const set = (next: unknown) =>
      change(
        withValue(part === "table" ? {} : given, part, next || (part === way ? UNFINISHED : null)),
      );
    if (each.type === "condition") {
      return (
        <ConditionField
          key={otherTable(spec)}
          label={part === way ? say(each.label) : words.applying.onlyRows}
          columns={part === way ? columns : (profile?.columns ?? [])}
          given={value}
          onChange={set}
        />
      );
    }
    if (each.type !== "table" && each.type !== "column") {
      return (
        <ValueInput option={each} label={say(each.label)} value={given[part]} onChange={set} />
      );
    }
    const isTable = each.type === "table";
    return (
      <NativeSelect
        label={say(each.label)}
        description={isTable && !others.length && words.prepare.noOtherTable}
        data={[
          { value: UNFINISHED, label: words.form.choose },
          ...(isTable ? others : columns.map((x) => ({ value: x.name, label: captionOf(x) }))),
        ]}
        value={value}
        onChange={({ target }) => set(target.value)}
      />
    );
  }

  return (
    <Stack gap="xs">
      <NativeSelect
        label={say(option.label)}
        description={option.help && say(option.help)}
        data={[
          { value: "", label: words.applying.byDefault },
          ...ways.map(([value, { label }]) => ({ value, label: say(label) })),
        ]}
        value={way}
        onChange={({ target }) => change(target.value ? { [target.value]: UNFINISHED } : {})}
      />
      {[way, BESIDE[way]].map(
        (part) =>
          part && (
            <Field key={part} place={`${name}.${part}`}>
              {field(part)}
            </Field>
          ),
      )}
    </Stack>
  );
}
