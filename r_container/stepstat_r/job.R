# One step, in a forked child: the previous workspace in; a result and a new workspace out.

console_lines <- 50

#' Returns whether this R may serve the run's next job.
run_job <- function(folder, text) {
  setwd(folder)
  job <- jsonlite::read_json("job.json")
  # Printed output may show patients' rows, so it stays out of the function's log.
  console <- file("console.txt", open = "w")
  sink(console)
  sink(console, type = "message")
  if (!job$written) on.exit(leave_job(console))
  start_analysis(job$columns, job$language, job$seed, "out", text, job$population)
  analysis$progress <- file.path(folder, "progress")
  failure <- tryCatch(if (job$written) run_written(job) else run_vetted(job), error = identity)
  flush(console)
  if (inherits(failure, "error")) {
    write_json(describe_error(failure), file.path("out", "error.json"))
  }
  !inherits(failure, "error") && !isTRUE(job$last)
}

leave_job <- function(console) {
  sink(type = "message")
  sink()
  close(console)
  # The job's folder is about to be removed.
  setwd(tempdir())
}

run_vetted <- function(job) {
  packages <- restore_vetted(job)
  evaluate_vetted(job)
  result <- step_result()
  write_json(c(result, code = job$code), file.path("out", "result.json"))
  objects <- mget(setdiff(ls(globalenv()), c("df", "df_other")), globalenv())
  packages <- union(packages, unlist(collected$packages))
  save_workspace(structure(objects, packages = packages), "workspace.qs2")
}

evaluate_vetted <- function(step) {
  code <- parse_code(step$code)
  begin_step(step$step)
  withCallingHandlers(eval(code, globalenv()), warning = function(warning) {
    add_finding("common.r_warning", message = conditionMessage(warning))
    invokeRestart("muffleWarning")
  }, packageNotFoundError = function(error) refuse("common.no_package", package = error$package))
}

#' Loads the data and the vetted steps' objects. Returns the packages that made those.
restore_vetted <- function(job) {
  workspace <- globalenv()
  # Each step reads the plan's data afresh, and no vetted workspace carries a copy.
  if (file.exists("data.parquet")) workspace$df <- read_data("data.parquet")
  if (file.exists("other.parquet")) workspace$df_other <- read_other("other.parquet")
  objects <- read_workspace("workspace.qs2")
  if (is.null(objects)) {
    return(replay(Filter(function(step) !step$written, job$earlier), function(step) {
      evaluate_vetted(step)
      unlist(collected$packages)
    }))
  }
  for (name in names(objects)) workspace[[name]] <- objects[[name]]
  attr(objects, "packages")
}

#' NULL where it is missing or unreadable.
read_workspace <- function(file) {
  tryCatch(qs2::qs_read(file, validate_checksum = TRUE), error = function(error) NULL)
}

save_workspace <- function(contents, file) {
  qs2::qs_save(contents, file.path("out", file), compress_level = 1, nthreads = 1)
}

#' Runs earlier steps again for their objects. `evaluate` returns the packages that a step used.
replay <- function(steps, evaluate) {
  out <- analysis$out
  on.exit(analysis$out <- out)
  analysis$out <- "replayed"
  unique(unlist(lapply(steps, function(step) {
    dir.create(analysis$out, showWarnings = FALSE)
    tryCatch(evaluate(step), error = function(error) {
      fail("replay_failed", step$step, ": ", conditionMessage(error))
    })
  })))
}

describe_error <- function(error) {
  call <- conditionCall(error)
  console <- tail(readLines("console.txt", warn = FALSE, skipNul = TRUE), console_lines)
  valid <- function(text) iconv(text, "UTF-8", "UTF-8", sub = "?")
  kind <- error[["code"]]
  list(
    kind = if (is.character(kind) && length(kind) == 1) kind else "r_error",
    message = substr(valid(paste(conditionMessage(error), collapse = "\n")), 1, 2000),
    refusal = inherits(error, "stepstat_refusal"),
    remedies = as.list(error[["remedies"]]),
    line = error[["line"]],
    column = error[["column"]],
    call = if (!is.null(call)) substr(deparse(call, width.cutoff = 200, nlines = 1), 1, 300),
    console = as.list(substr(valid(console), 1, 200))
  )
}
