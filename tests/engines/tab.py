"""A browser's current tab, with the waiting that WebDriver leaves to its caller."""

import time

from selenium.common.exceptions import WebDriverException

_PATIENCE_SECONDS = 30


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def run(self, code):
        self.driver.execute_script(code)

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition, describe=str):
        """Asks again after a driver's error, which a page that is being replaced may cause."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        last_error = None
        while time.monotonic() < deadline:
            try:
                if found := condition():
                    return found
            except WebDriverException as error:
                last_error = error
            time.sleep(0.02)
        raise AssertionError(f"Waited in vain. {describe()}") from last_error

    def until_true(self, expression):
        return self.until(lambda: self.value(expression), lambda: f"Never true: {expression}")

    def click(self, selector):
        self.until(lambda: self.driver.find_element("css selector", selector)).click()

    def arrive(self, address, action):
        """Does something that leads to an address. Returns whether the page came from the page cache."""
        before = self.value("window.showing?.id ?? null")
        action()

        def arrived():
            showing = self.value(f"location.href === '{address}' && window.showing")
            return showing and showing["id"] != before and showing

        return self.until(arrived, lambda: f"At {self.driver.current_url}, not at {address}")["restored"]

    def navigate(self, address, code):
        """The code waits for a task of its own, so that the driver's call can return first."""
        return self.arrive(address, lambda: self.run(f"window.setTimeout(() => {{ {code} }})"))

    def open(self, address):
        self.arrive(address, lambda: self.driver.get(address))

    def open_another(self):
        """Returns the handle of the tab that was current."""
        handle = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        return handle

    def return_to(self, handle):
        self.driver.close()
        self.driver.switch_to.window(handle)
