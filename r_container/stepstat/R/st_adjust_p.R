# Typed P values, corrected for multiple testing.

st_adjust_p <- function(p_values, test_names = NULL, correction = "holm", alpha = 0.05) {
  count <- length(p_values)
  if (count < 2) refuse("adjust_p.one_test")
  labels <- typed_names(test_names, count, "typed.test", "test_names")
  name <- if (correction %in% c("bh", "by")) toupper(correction) else correction
  adjusted <- if (correction == "sidak") {
    -expm1(count * log1p(-p_values))
  } else {
    called(p.adjust(p_values, .(name)))
  }
  at <- seq_len(count)
  shown <- from_call(attr(adjusted, "call_number"), fact(key("adjusted_p", at), adjusted, "p"))
  # 0.01 times 5 is at 0.05, whatever floating point makes of it.
  kept <- signif(adjusted, 12) <= alpha
  words <- list(
    tests = fact("n_tests", count, "count"), kept = fact("n_significant", sum(kept), "count"),
    before = fact("n_significant_before", sum(p_values <= alpha), "count"),
    alpha = unrounded_fact("alpha", alpha), method = say(paste0("adjust_p.", correction))
  )
  fill <- function(name) do.call(say, c(paste0("adjust_p.", name), words))
  add_estimates("significant_tests", words$kept, n = words$tests)
  add_text(fill(if (name == correction) "method_family" else "method_fdr"), "method", "comparison")
  add_text(fill("result"), "result")
  add_table(
    fill("title"), c(fill("test"), say("common.p"), fill("adjusted"), fill("significant")),
    cbind(labels, fact(key("p", at), p_values, "p"), shown, ifelse(kept, fill("is"), fill("not"))),
    name = "adjusted", place = "main"
  )
  add_text(role = "check", sentences(
    fill(if (correction %in% c("holm", "bonferroni", "by")) "any_dependence" else "dependence"),
    fill("whole_family")
  ))
  if (any(p_values == 0)) add_finding("adjust_p.zero")
  uses("stats")
  invisible()
}
