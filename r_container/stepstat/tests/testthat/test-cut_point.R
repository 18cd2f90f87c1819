test_that("the cut-point maximises chi-square, and its P is that of every permutation", {
  rows <- data.frame(x = c(1:7, 7:13), y = c(0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1))
  cuts <- 3:10
  squares <- function(y) 14 * cor(y, outer(rows$x, cuts, `>`))^2
  largest <- combn(14, 5, function(cases) max(squares(1:14 %in% cases)))
  result <- run_step(st_cut_point(rows, "y", "1", "x", smallest_group = 0.2))
  best <- cuts[which.max(squares(rows$y))]
  expect_facts(result, c(cutoff = best, z = sqrt(max(squares(rows$y)) * 13 / 14)))
  expect_lt(abs(result$facts[["p"]] - mean(largest > max(squares(rows$y)) - 1e-9)), 0.015)
  fit <- glm(y ~ I(x > best), binomial, rows)
  expect_facts(result, c(or = exp(coef(fit)[[2]]), or_ci_low = exp(confint.default(fit)[2, 1])))
})

test_that("for survival the search is over log-rank statistics, and the ratio is shrunk", {
  rows <- survival::lung
  response <- survival::Surv(rows$time, rows$status)
  scores <- residuals(survival::coxph(response ~ 1, ties = "breslow"))
  cuts <- Filter(\(cut) abs(mean(rows$age > cut) - 0.5) <= 0.4, sort(unique(rows$age)))
  z <- abs(cor(scores, outer(rows$age, cuts, `>`))) * sqrt(nrow(rows) - 1)
  best <- cuts[which.max(z)]
  fit <- survival::coxph(response ~ I(rows$age > best))
  result <- run_step(st_cut_point(rows, "status", "2", "age", "time"))
  expect_facts(result, c(
    cutoff = best, z = max(z), hr = exp(coef(fit)[[1]]), hr_ci_high = exp(confint(fit)[2])
  ))
  # Miller and Siegmund's formula, for a marker without ties, is a little above.
  b <- max(z)
  bound <- dnorm(b) * (b - 1 / b) * log(81) + 4 * dnorm(b) / b
  expect_true(result$facts[["p"]] < bound && result$facts[["p"]] > bound / 2)
  expect_gte(result$facts[["hr_corrected"]], 1)
  expect_lt(result$facts[["hr_corrected"]], exp(coef(fit)[[1]]))
  expect_contains(result$codes, "no_evidence")
})

test_that("a marker that cannot be cut is refused", {
  rows <- data.frame(x = c(rep(0, 39), 1), y = 0:1)
  expect_refusal(st_cut_point(rows, "y", "1", "x"), "no_cut")
})
