# The risk is high at both ends of `curved`, which a straight line cannot follow.
learning_rows <- function(n, strength = 1) {
  set.seed(3)
  data <- data.frame(
    curved = runif(n, -2, 2), straight = rnorm(n), noise = rnorm(n),
    site = factor(sample(letters[1:3], n, replace = TRUE))
  )
  data$lp <- strength * (data$curved^2 - 1.5 + 0.6 * data$straight)
  data$ill <- factor(rbinom(n, 1, plogis(data$lp)))
  onset <- rexp(n, 0.2 * exp(data$lp))
  data$years <- pmin(onset, runif(n, 0, 12))
  data$died <- factor(as.integer(onset == data$years))
  data
}
learning_candidates <- c("curved", "straight", "noise", "site")

test_that("the trees find a curve, and the regression's figures are glm()'s on the same folds", {
  skip_if_not_installed("ranger")
  skip_if_not_installed("gbm")
  data <- learning_rows(400)
  result <- run_step(st_machine_learning(data, "ill", "1", learning_candidates, folds = 2))
  fold <- run_step(balanced_folds(data$ill == 1, 2))$value
  risk <- unsplit(lapply(1:2, function(set) {
    fit <- glm(reformulate(learning_candidates, "ill"), binomial, data[fold != set, ])
    predict(fit, data[fold == set, ], "response")
  }), fold)
  expect_facts(result, c("brier[regression]" = mean(((data$ill == 1) - risk)^2)), 1e-6)
  for (learner in c("forest", "boosting")) {
    expect_gt(result$facts[[key("c_difference_ci_low", learner)]], 0)
    importance <- result$facts[key(paste0("importance_", learner), learning_candidates)]
    expect_equal(order(-importance)[1:2], 1:2)
  }
  expect_match(result$prose, "above zero for random forest and gradient boosting")
})

test_that("no learner is flattered on pure noise, gaps and all", {
  skip_if_not_installed("ranger")
  skip_if_not_installed("gbm")
  data <- learning_rows(300, strength = 0)
  data$noise[1:20] <- NA
  result <- run_step(
    st_machine_learning(data, "ill", "1", learning_candidates, folds = 2, imputations = 2)
  )
  areas <- result$facts[key("c_statistic", c("regression", "forest", "boosting"))]
  expect_lt(max(abs(areas - 0.5)), 0.08)
  expect_equal(result$n_used, 300)
})

test_that("the trees' risks of an event by a time follow the true ones", {
  skip_if_not_installed("ranger")
  skip_if_not_installed("gbm")
  data <- learning_rows(900)
  x <- as.matrix(data[c("curved", "straight")])
  seen <- 1:600
  truth <- 1 - exp(-outer(0.2 * exp(data$lp[-seen]), c(2, 6)))
  for (grow in list(grow_forest, grow_boosting)) {
    fit <- grow(x[seen, ], as.numeric(data$died == 1)[seen], data$years[seen], c(2, 6))
    predicted <- fit(x[-seen, ])
    expect_lt(max(abs(colMeans(predicted$risk - truth))), 0.04)
    expect_lt(mean(abs(predicted$risk - truth)), 0.08)
    expect_gt(cor(predicted$lp, data$lp[-seen]), 0.9)
  }
})

test_that("boosting survives few events, and a predictor too rare to split on", {
  skip_if_not_installed("gbm")
  set.seed(1)
  y <- rep(c(1, 0), c(9, 81))
  x <- cbind(x1 = rnorm(90))
  expect_true(all(is.finite(grow_boosting(x, y, runif(90), 0.5)(x)$risk)))
  expect_refusal(grow_boosting(1 * (x == max(x)), y, runif(90), 0.5), "no_model")
})

test_that("grouping the times leaves the Kaplan-Meier risk at a horizon as it was", {
  with(survival::gbsg, {
    risk <- function(time) {
      summary(survival::survfit(survival::Surv(time, status) ~ 1), times = c(365, 1825))$surv
    }
    grouped <- coarse_times(status, rfstime, c(365, 1825))
    expect_equal(risk(grouped), risk(rfstime), tolerance = 0.005)
  })
})

test_that("a difference in C has DeLong's paired error", {
  data <- learning_rows(400)
  y <- as.numeric(data$ill == 1)
  found <- learning_difference(
    y, NULL, list(list(lp = data$lp)), list(list(lp = data$straight)), rep(1, 400)
  )
  curve <- function(score) pROC::roc(y, score, direction = "<", quiet = TRUE)
  test <- pROC::roc.test(curve(data$lp), curve(data$straight))
  expect_equal(found[["estimate"]], -diff(unname(test$estimate)))
  expect_equal(found[["estimate"]] / found[["se"]], unname(test$statistic), tolerance = 0.01)
})

test_that("too few events, and more work than a step has time for, are refused", {
  skip_if_not_installed("ranger")
  skip_if_not_installed("gbm")
  compare <- function(n, ...) st_machine_learning(learning_rows(n), "ill", "1", "curved", ...)
  expect_refusal(compare(30), "too_few_events")
  expect_refusal(compare(2000, folds = 20, repeats = 20), "too_large")
})
