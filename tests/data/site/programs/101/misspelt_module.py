# Expect: line 2: ModuleNotFoundError
import colections
