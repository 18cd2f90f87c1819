import { Text } from "@mantine/core";

import { useWords } from "../words";
import type { MethodProps } from "./columns";
import { Field } from "./Field";
import { isRole, type Key, keyOf, type Named, ruledOutBy } from "./keys";
import { OptionField } from "./OptionField";
import { RoleField } from "./RoleField";
import { holdsTerms } from "./spec";
import { TermLines } from "./TermLines";
import { useChoiceWords } from "./ValueInput";

/** A field for each of these keys, by its declared shape. */
export function KeyFields({ keys, ...props }: MethodProps & { keys: Named[] }) {
  const { words, say } = useWords();
  const wordsFor = useChoiceWords();
  const { spec, method } = props;

  function told(condition: string): string {
    const [name = "", choice] = condition.split("=");
    const key = keyOf(method, name);
    if (!key) return words.form.counts;
    return choice && !isRole(key) ? wordsFor(key, choice) : say(key.label);
  }

  const isWide = (key: Key) =>
    isRole(key)
      ? key.many || key.shape !== "columns" || holdsTerms(key, method)
      : !!key.by_term ||
        ["parts", "condition", "model", "matching"].includes(key.type) ||
        (key.type === "boolean" && key.default !== null);

  return (
    <div className="fields">
      {keys.map(([name, key]) => {
        const obstacle = ruledOutBy(spec, method, [name, key]);
        return (
          <div key={name} data-wide={isWide(key) || !!obstacle || undefined}>
            <Field place={name}>
              {obstacle ? (
                <Text size="sm" c="dimmed">
                  {words.form.ruledOut(say(key.label), told(obstacle))}
                </Text>
              ) : isRole(key) ? (
                <RoleField {...props} name={name} role={key} />
              ) : (
                <OptionField {...props} name={name} option={key} />
              )}
            </Field>
            <TermLines {...props} role={name} />
          </div>
        );
      })}
    </div>
  );
}
