import { Checkbox, MultiSelect, NativeSelect, TagsInput } from "@mantine/core";

import type { MethodOption } from "../api/types";
import { own } from "../own";
import { useWords } from "../words";
import { NumberField } from "./NumberField";
import { isBlank, listIn } from "./spec";
import { layoutOfTyped, TypedField } from "./TypedField";

interface Item {
  value: string;
  label: string;
}

interface Props {
  option: MethodOption;
  label: string;
  description?: string;
  size?: "xs";
  /** Of the column that the option is about. */
  levels?: Item[];
  value: unknown;
  onChange: (value: unknown) => void;
}

/** One value of an option's type. */
export function ValueInput({ option, levels = [], value, onChange, ...look }: Props) {
  const { words, say } = useWords();
  const wordsFor = useChoiceWords();
  const [shown = ""] = listIn(value ?? option.default);
  const select = (data: Item[], blank: string | false, read = (text: string): unknown => text) => (
    <NativeSelect
      {...look}
      required={option.required && !option.of.length}
      data={[
        ...(blank ? [{ value: "", label: blank }] : []),
        ...data,
        // A spec may spell it in its own way.
        ...(shown && !data.some((each) => each.value === shown) ? [shown] : []),
      ]}
      value={shown}
      onChange={({ target }) => onChange(target.value && read(target.value))}
    />
  );

  const layout = layoutOfTyped(option);
  if (layout)
    return <TypedField {...look} {...{ layout, value, onChange }} required={option.required} />;

  switch (option.type) {
    case "boolean":
      // With no default, an empty box would claim that it is off.
      return option.default === null ? (
        select(
          [
            { value: "true", label: words.app.yes },
            { value: "false", label: words.app.no },
          ],
          words.form.automatic,
          (text) => text === "true",
        )
      ) : (
        <Checkbox
          {...look}
          checked={shown === "true"}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case "choice": {
      // The help says what happens without a choice.
      const usual = option.help ? words.form.automatic : words.form.notGiven;
      const unchosen = option.unset ? say(option.unset) : usual;
      return select(
        option.choices.map((each) => ({ value: each, label: wordsFor(option, each) })),
        !option.default && (option.required ? words.form.choose : unchosen),
      );
    }
    case "event":
    case "level":
      return (levels.length > 0 || !!shown) && select(levels, words.form.automatic);
    case "levels":
      // A scale that is no one column's may have levels that the data lack.
      if (!option.of.length) {
        const codes = [...new Set(levels.map((each) => each.value))];
        return (
          <TagsInput
            {...look}
            placeholder={value ? undefined : words.form.numbers}
            data={codes}
            splitChars={[]}
            value={listIn(value)}
            onChange={onChange}
          />
        );
      }
      return (
        (levels.length > 0 || !!shown) && (
          <MultiSelect
            {...look}
            placeholder={value ? undefined : words.form.allLevels}
            data={levels}
            maxValues={option.most ?? undefined}
            value={listIn(value)}
            onChange={onChange}
          />
        )
      );
    case "numbers":
      return (
        <TagsInput
          {...look}
          placeholder={isBlank(value) ? words.form.numbers : undefined}
          splitChars={[",", "，", "、", " "]}
          value={listIn(value)}
          onChange={(typed) =>
            onChange(typed.map((each) => (isFinite(Number(each)) ? Number(each) : each)))
          }
        />
      );
    default:
      return <NumberField {...look} option={option} value={value} onChange={onChange} />;
  }
}

export function useChoiceWords() {
  const { words, say } = useWords();
  return (option: MethodOption, choice: string): string => {
    const declared = own(option.choice_labels, choice);
    if (!declared) return own(words.form.choices, choice) ?? choice;
    // It is worded for the middle of a sentence.
    return say(declared).replace(/^./, (first) => first.toUpperCase());
  };
}
