"""Runs a problem's driver, and ends with a status of its own if the submission's code asks to exit."""


def start(driver, own, status):
    """`own` gives each of the submission's files its first and last line."""
    import os
    import sys

    folder = os.path.dirname(__file__)
    leave = os._exit

    def is_own(frame, line):
        first, last = own.get(os.path.relpath(frame.f_code.co_filename, folder), (0, -1))
        return first <= line <= last

    def leave_at_once(code):
        caller = sys._getframe(1)
        leave(status if is_own(caller, caller.f_lineno) else code)

    os._exit = leave_at_once
    main = type(sys)("__main__")
    main.__file__ = sys.argv[0] = os.path.join(folder, driver)
    sys.modules["__main__"] = main
    try:
        with open(main.__file__, "rb") as source:
            code = compile(source.read(), main.__file__, "exec")
        exec(code, vars(main))
    except SystemExit as ending:
        # It was raised by the innermost frame that is the submission's or the problem's, not a library's.
        step, blamed = ending.__traceback__, False
        while step:
            if step.tb_frame.f_code.co_filename.startswith(folder + os.sep):
                blamed = is_own(step.tb_frame, step.tb_lineno)
            step = step.tb_next
        if blamed:
            sys.exit(status)
        raise
