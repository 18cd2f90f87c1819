import { Textarea } from "@mantine/core";
import { useState } from "react";

import type { MethodOption } from "../api/types";
import { own } from "../own";
import { useWords } from "../words";
import { listIn, listsIn, sameJson } from "./spec";

interface Layout {
  hint: "series" | "grid" | "names";
  read: (text: string) => unknown[];
  write: (value: unknown) => string;
}

/** A comma between digits may be a decimal mark or part of a thousand, so it parts nothing. */
function numbersIn(text: string): (number | string)[] {
  // An empty cell between pasted ones becomes text, which is refused, or the rest would move left.
  return text
    .replace(/(\d\t)\t+(?=\S)/g, "$1?\t")
    .split(/(?:[\s，、;；]|,(?!\d))+/)
    .filter(Boolean)
    .map((each) => each.normalize("NFKC").replace("−", "-"))
    .map((each) => (isFinite(Number(each)) ? Number(each) : each));
}

const LAYOUTS: Record<string, Layout> = {
  series: { hint: "series", read: numbersIn, write: (value) => listIn(value).join(" ") },
  grid: {
    hint: "grid",
    read: (text) =>
      text
        .split(/[\n;；]/)
        .map(numbersIn)
        .filter((row) => row.length),
    write: (value) =>
      listsIn([value ?? []].flat())
        .map((row) => row.join(" "))
        .join("\n"),
  },
  names: {
    hint: "names",
    read: (text) =>
      text
        .split(/[\n\t]/)
        .map((each) => each.trim())
        .filter(Boolean),
    write: (value) => listIn(value).join("\n"),
  },
};

export const layoutOfTyped = (option: MethodOption) => own(LAYOUTS, option.type);

interface Props {
  layout: Layout;
  label: string;
  description?: string;
  required: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** Numbers or names, typed or pasted from a spreadsheet. */
export function TypedField({ layout, value, onChange, ...look }: Props) {
  const { words } = useWords();
  // What is typed is kept as text, so that a space or a new line stays.
  const [typed, setTyped] = useState("");
  return (
    <Textarea
      {...look}
      rows={layout.hint === "series" ? 2 : 4}
      resize="vertical"
      placeholder={words.form.typed[layout.hint]}
      value={sameJson(layout.read(typed), value ?? []) ? typed : layout.write(value)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(layout.read(target.value));
      }}
    />
  );
}
