import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loads the classes that most tests need, so that they go into the class-data archive. */
class TypicalTest {
    @BeforeEach
    void prepare() {}

    @Test
    @DisplayName("fails")
    void fails() {
        assertThrows(ArithmeticException.class, () -> Math.floorDiv(1, 0));
        assertTrue(true);
        assertEquals("one", "other");
    }

    @ParameterizedTest
    @CsvSource("1, 1")
    void passes(int one, int other) {
        assertEquals(one, other);
    }
}
