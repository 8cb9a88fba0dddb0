def test_a_whole_runs_html_report_is_under_two_megabytes(finished_run):
    assert (finished_run / "report.html").stat().st_size < 2_000_000
