"""The benchmarks' stopwatch."""

from hanpan.bench.tablet import PROBE

ORDER = """async () => {
    const order = [];
    const afterwards = new Promise(done => requestAnimationFrame(() => {
        order.push("frame");
        setTimeout(() => done(order.push("work left for after the paint")), 0);
    }));
    await probe.skipPauses();
    order.push("stopwatch");
    await afterwards;
    return order;
}"""


def test_the_stopwatch_stops_between_a_frame_and_the_work_left_for_after_it(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(path=PROBE)
        assert page.evaluate(ORDER) == ["frame", "stopwatch", "work left for after the paint"]
