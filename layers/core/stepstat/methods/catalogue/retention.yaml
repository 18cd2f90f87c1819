family: repeated
name: {en: Follow-up at each visit, zh: 各次访视的随访情况}
summary:
  en: How many participants of each arm were measured at each visit.
  zh: 各组在每次访视时有测量值的人数。
flow_only: true
counts: false
roles:
  outcome: {}
  group: {}
  visit: {like: scheduled_visit}
  subject: {}
  variables: {like: characteristics}
options:
  levels: {}
  visits: {}
tested_against: counts in pandas
