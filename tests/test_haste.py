from concurrent.futures import ThreadPoolExecutor, wait

from marchland.haste import RightOfWay


def test_a_thread_stands_still_while_the_right_of_way_is_taken():
    right = RightOfWay(patience=60)
    with ThreadPoolExecutor(1) as thread:
        with right.taken():
            work = thread.submit(right.give)
            assert not wait([work], timeout=0.05).done
        assert wait([work], timeout=60).done


def test_a_thread_goes_on_though_the_right_of_way_is_never_given_up():
    right = RightOfWay(patience=0.001)
    with ThreadPoolExecutor(1) as thread, right.taken():
        assert wait([thread.submit(right.give)], timeout=60).done


def test_a_thread_that_has_given_way_works_for_a_stint():
    right = RightOfWay(patience=600, stint=600)
    right.give()
    with ThreadPoolExecutor(1) as thread, right.taken():
        assert wait([thread.submit(right.give)], timeout=60).done
