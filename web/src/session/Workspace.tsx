import { Anchor, Stack } from "@mantine/core";
import { useCallback, useMemo } from "react";

import { useAddress } from "../address";
import { Failure } from "../api/http";
import * as api from "../api/sessions";
import { study } from "../api/study";
import type { Profile, Study } from "../api/types";
import { inLanguage } from "../book/labels";
import { Conversation } from "../conversation/Conversation";
import { StoredManuscript } from "../manuscript/context";
import { useStack } from "../model/signals";
import { Start } from "../start/Start";
import { DroppedFiles } from "../study/DroppedFiles";
import { Notice, Trouble } from "../ui/Notice";
import { useKept } from "../ui/useKept";
import { useLoaded } from "../ui/useLoaded";
import { Waiting } from "../ui/Waiting";
import { useWords } from "../words";
import { SessionContext } from "./context";
import { useEvents } from "./useEvents";
import { useStandings } from "./useStandings";
import { WorkTabs } from "./WorkTabs";

const NO_PROFILE = { columns: [] as Profile["columns"] } as Profile;
const NO_STUDY = { tables: [] as Study["tables"], answers: {} } as Study;

export function Workspace({ id }: { id: string }) {
  const { words, language } = useWords();
  const { state, isConnected, error } = useEvents(id);
  const dataset = state?.dataset;
  const version = dataset?.id;
  const stack = useStack();
  const methods = useLoaded(api.methods);
  const data = useLoaded(
    useCallback(
      async () => (version ? Promise.all([api.profile(id), study(id)]) : undefined),
      [id, version],
    ),
  );
  const profile = useMemo(
    () => data.value && inLanguage(data.value[0], language),
    [data.value, language],
  );
  const standings = useStandings(id, state);
  const [editedPlan, setEditedPlan] = useKept<string>(`${id}.editing`, "");

  const { tab } = useAddress();
  const hasAsked = state?.entries.some(({ data }) => data.type === "user_message");
  // An upload opens its session at no tab, and waits there for the data.
  const isReady = dataset ? !!profile : hasAsked || !!tab;
  const refusal = state?.entries.at(-1)?.data;
  if (!dataset && !hasAsked && refusal?.type === "refused") {
    return <Start refused={new Failure(refusal.problem.message)} />;
  }
  const broken = [data, methods, stack].find((each) => each.error);
  const offline = !isConnected && <Notice kind="warning">{words.errors.reconnecting}</Notice>;
  if (error || broken || !state || !isReady || !methods.value || !stack.value) {
    return (
      <Stack component="main" className="centred">
        {error || broken ? (
          <Trouble error={error ?? broken?.error} retry={error ? undefined : broken?.retry} />
        ) : (
          offline || (
            <Waiting>
              {state && !dataset && !isReady ? words.start.reading : words.app.loading}
            </Waiting>
          )
        )}
        <Anchor href="#">{words.app.backToStart}</Anchor>
      </Stack>
    );
  }

  const latestPlan = state.plans.at(-1)?.id;
  const session = {
    ...state,
    id,
    profile: profile ?? NO_PROFILE,
    study: data.value?.[1] ?? NO_STUDY,
    standings: standings.value?.runs ?? [],
    isRefreshing: !!standings.value?.refreshing.length,
    methods: methods.value,
    model: stack.value.model,
    isEditing: editedPlan === latestPlan,
    setEditing: (isEditing: boolean) => setEditedPlan(isEditing && latestPlan ? latestPlan : ""),
  };
  return (
    <SessionContext value={session}>
      {offline || <Trouble error={standings.error} retry={standings.retry} />}
      <main className="panes">
        <Conversation />
        <StoredManuscript>
          <WorkTabs />
        </StoredManuscript>
      </main>
      {dataset && <DroppedFiles />}
    </SessionContext>
  );
}
