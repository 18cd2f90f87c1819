import { NativeSelect } from "@mantine/core";
import { useState } from "react";

import type { MethodOption } from "../api/types";
import { without } from "../own";
import { Conditions } from "../prepare/Conditions";
import { allWritten, type Picked, pickedFrom } from "../prepare/conditions";
import { ONE_CONDITION } from "../prepare/draft";
import { useSession } from "../session/context";
import { useTable } from "../study/useTable";
import { Trouble } from "../ui/Notice";
import { useWords } from "../words";
import { captionOf, type MethodProps } from "./columns";
import { listIn, type Spec, UNFINISHED, withValue } from "./spec";

interface Props extends MethodProps {
  name: string;
  option: MethodOption;
}

export const isOfTable = ({ type }: MethodOption) =>
  ["table", "table_column", "condition"].includes(type);

/** Another table of the study, one of its columns, or a condition on its rows. */
export function TableOption(props: Props) {
  const { words, say } = useWords();
  const { tables } = useSession().study;
  const { spec, method, name, option, onChange } = props;
  const options = Object.entries(method.options).filter(([, each]) => isOfTable(each));
  const [tableKey] = options.find(([, { type }]) => type === "table")!;
  const [table] = listIn(spec[tableKey]);
  const isTable = name === tableKey;
  const { profile, error, retry } = useTable(isTable ? undefined : table);
  const columns = profile?.columns ?? [];
  const [value = ""] = listIn(spec[name]);
  if (option.type === "condition") {
    return (
      <ConditionField
        key={table}
        label={say(option.label)}
        help={option.help ? say(option.help) : undefined}
        columns={columns}
        given={value}
        onChange={(text) => onChange(withValue(spec, name, text))}
      />
    );
  }

  const items = isTable
    ? tables.slice(1).map(({ name }) => ({ value: name, label: name }))
    : columns.map((each) => ({ value: each.name, label: captionOf(each) }));
  // What was said about one table must not pass to another.
  const kept = isTable ? (without(spec, "matching", ...options.map(([key]) => key)) as Spec) : spec;
  return (
    <>
      <NativeSelect
        label={say(option.label)}
        description={
          tables.length === 1 ? words.prepare.noOtherTable : option.help && say(option.help)
        }
        required={option.required}
        data={[
          { value: "", label: option.required ? words.form.choose : words.form.optional },
          ...items,
          ...(value && !items.some((each) => each.value === value) ? [value] : []),
        ]}
        value={value}
        onChange={({ target }) => onChange(withValue(kept, name, target.value))}
      />
      <Trouble error={error} retry={retry} />
    </>
  );
}

interface ConditionProps extends Pick<Props, "columns"> {
  label: string;
  help?: string;
  given: string;
  onChange: (text: string) => void;
}

/** A condition that the spec holds as text, and that may be picked. */
export function ConditionField({ given, onChange, ...look }: ConditionProps) {
  const [shown, setShown] = useState<Picked | string>();
  const textOf = (value: Picked | string) =>
    typeof value === "string" ? value : (allWritten(value) ?? UNFINISHED);

  function change(next: Picked | string) {
    setShown(next);
    onChange(textOf(next));
  }

  const stored = given === UNFINISHED ? ONE_CONDITION : (pickedFrom(given) ?? given);
  const isShown =
    shown !== undefined && (textOf(shown) === given || (shown === "" && given === UNFINISHED));
  return <Conditions {...look} value={isShown ? shown : stored} onChange={change} />;
}
