import { Tabs } from "@mantine/core";

import { show, type Tab, TABS, useAddress } from "../address";
import { DataPane } from "../data/DataPane";
import { useStoredManuscript } from "../manuscript/context";
import { ManuscriptPane } from "../manuscript/ManuscriptPane";
import { AnalysesPane } from "../plan/AnalysesPane";
import { PlanPane } from "../plan/PlanPane";
import { ResultsPane } from "../run/ResultsPane";
import { Boundary } from "../ui/Boundary";
import { Icon } from "../ui/Icon";
import { useWords } from "../words";
import { useSession } from "./context";
import { SessionTitle } from "./SessionTitle";
import { approvesPlan } from "./state";
import { isOutOfDate } from "./useStandings";

export function WorkTabs() {
  const { words } = useWords();
  const { dataset, runs, card, standings } = useSession();
  const stale = standings.filter(isOutOfDate).length;
  const isBehind = !!useStoredManuscript().view?.stale.length;
  const tabs: readonly Tab[] = dataset ? TABS : ["analyses", "plan", "results"];
  const atRest = runs.length ? "results" : tabs[0];
  const usual = card?.kind === "form" ? "analyses" : approvesPlan(card) ? "plan" : atRest;
  const wanted = useAddress().tab;
  const tab = tabs.find((each) => each === wanted) ?? usual;
  const panes = {
    data: <DataPane />,
    analyses: <AnalysesPane />,
    plan: <PlanPane />,
    results: <ResultsPane />,
    manuscript: <ManuscriptPane />,
  };
  return (
    <Tabs className="work" value={tab} onChange={(next) => show(next as Tab)} keepMounted={false}>
      <div className="work-bar">
        <Tabs.List aria-label={words.app.work}>
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name} leftSection={<Icon name={name} />}>
              {words.tabs[name]}
              {name === "results" && stale > 0 && (
                <span className="tag" data-stale>
                  {words.stale.badge(stale)}
                </span>
              )}
              {name === "manuscript" && isBehind && (
                <span className="tag" data-stale>
                  {words.stale.outOfDate}
                </span>
              )}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <SessionTitle />
      </div>
      {tabs.map((name) => (
        <Tabs.Panel key={name} value={name} className="work-panel">
          <Boundary>{panes[name]}</Boundary>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
