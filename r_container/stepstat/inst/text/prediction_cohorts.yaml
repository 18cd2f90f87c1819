cohort: {en: cohort, zh: 队列}
development: {en: development cohort, zh: 建模队列}
validation: {en: validation cohort, zh: 验证队列}
study: {en: study, zh: 本研究}
size:
  en: "The {who} had {n} participants, {events} of them with {event}."
  zh: "{who}共 {n} 例，其中 {event} {events} 例。"
size_followed:
  en: "The {who} had {n} participants, {events} of them with {event} during a median follow-up of {follow_up}."
  zh: "{who}共 {n} 例，中位随访 {follow_up}，其中 {event} {events} 例。"
