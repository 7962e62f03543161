"""One Z3 solver, reached through its C API.

The `z3` package takes longer to import than an ordinary sudoku takes to prove, and only a few of its calls are needed,
so this module loads the library that the package ships and leaves the package itself alone.
"""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.machinery import PathFinder
from typing import Any

from cluegraph.deadline import Deadline
from cluegraph.errors import OutOfMemory, OutOfTime

_TYPES: dict[str, Any] = {
    "p": ctypes.c_void_p,
    "s": ctypes.c_char_p,
    "i": ctypes.c_int,
    "u": ctypes.c_uint,
    "b": ctypes.c_bool,
    "d": ctypes.c_double,
    "l": ctypes.c_uint64,
    "-": None,
}
_SIGNATURES = {  # the result, then the arguments
    "mk_config": "p",
    "del_config": "-p",
    "mk_context": "pp",
    "del_context": "-p",
    "set_error_handler": "-pp",
    "get_estimated_alloc_size": "l",
    "get_error_code": "ip",
    "get_error_msg": "spi",
    "mk_int_symbol": "ppi",
    "mk_string_symbol": "pps",
    "mk_bool_sort": "pp",
    "mk_int_sort": "pp",
    "mk_const": "pppp",
    "mk_true": "pp",
    "mk_not": "ppp",
    "mk_or": "ppup",
    "get_app_decl": "ppp",
    "get_numeral_string": "spp",
    "mk_params": "pp",
    "params_inc_ref": "-pp",
    "params_dec_ref": "-pp",
    "params_set_bool": "-pppb",
    "params_set_double": "-pppd",
    "params_set_uint": "-pppu",
    "params_set_symbol": "-pppp",
    "mk_solver": "pp",
    "mk_solver_for_logic": "ppp",
    "solver_inc_ref": "-pp",
    "solver_dec_ref": "-pp",
    "solver_set_params": "-ppp",
    "solver_from_string": "-pps",
    "solver_assert": "-ppp",
    "solver_check_assumptions": "ippup",
    "solver_get_reason_unknown": "spp",
    "solver_get_model": "ppp",
    "solver_get_unsat_core": "ppp",
    "model_inc_ref": "-pp",
    "model_dec_ref": "-pp",
    "model_get_const_interp": "pppp",
    "ast_vector_inc_ref": "-pp",
    "ast_vector_dec_ref": "-pp",
    "ast_vector_size": "upp",
    "ast_vector_get": "pppu",
}
NO_LIMIT = 2**32 - 1
_SLACK = 0.05
"""Seconds by which a search may outlast its deadline."""

Options = Mapping[str, bool | int | float | str]


class SolverError(RuntimeError):
    """Z3 refused a model, or gave an answer that is not a solution. This is a fault of the program, not the puzzle."""


def _library_path() -> str:
    name = {"win32": "libz3.dll", "darwin": "libz3.dylib"}.get(sys.platform, "libz3.so")
    package = PathFinder.find_spec("z3")
    for folder in (package and package.submodule_search_locations) or ():
        if os.path.exists(path := os.path.join(folder, "lib", name)):
            return path
    from ctypes.util import find_library

    return find_library("z3") or os.path.join(sys.prefix, "lib", name)


@cache
def _library() -> Any:
    library = ctypes.CDLL(_library_path())
    for name, signature in _SIGNATURES.items():
        function = library["Z3_" + name]
        function.restype, *function.argtypes = (_TYPES[letter] for letter in signature)
        setattr(library, name, function)
    return library


class Solver:
    """Boolean variables are positive numbers, as in DIMACS, and a negative number is a variable's negation.

    With `clauses`, this is Z3's SAT solver and `load` takes DIMACS. Without, it is the general solver and `load` takes
    SMT-LIB, in which Boolean variable 7 is named `b7`.
    """

    def __init__(self, clauses: bool, options: Options) -> None:
        self._context = self._model = None
        self._z3 = z3 = _library()
        config = z3.mk_config()
        self._context = context = z3.mk_context(config)
        z3.del_config(config)
        z3.set_error_handler(context, None)
        self._solver = z3.mk_solver_for_logic(context, self._symbol("QF_FD")) if clauses else z3.mk_solver(context)
        z3.solver_inc_ref(context, self._solver)
        self._clauses = clauses
        self._bool, self._true = z3.mk_bool_sort(context), z3.mk_true(context)
        self._limits = (-1.0, 0, 0)
        self._formulas: dict[int, int] = {}
        self._declarations: dict[int, int] = {}
        self.configure(options)

    def close(self) -> None:
        if self._context is not None:
            self._drop_model()
            self._z3.solver_dec_ref(self._context, self._solver)
            self._z3.del_context(self._context)
            self._context = None

    __del__ = close

    def configure(self, options: Options) -> None:
        z3, context = self._z3, self._context
        params = z3.mk_params(context)
        z3.params_inc_ref(context, params)
        for name, value in options.items():
            if isinstance(value, str):
                z3.params_set_symbol(context, params, self._symbol(name), self._symbol(value))
            else:
                setter = {bool: z3.params_set_bool, int: z3.params_set_uint, float: z3.params_set_double}[type(value)]
                setter(context, params, self._symbol(name), value)
        z3.solver_set_params(context, self._solver, params)
        self._raise_error()
        z3.params_dec_ref(context, params)

    def load(self, text: str) -> None:
        self._z3.solver_from_string(self._context, self._solver, text.encode())
        self._raise_error()

    def add_clause(self, literals: Sequence[int]) -> None:
        """For a few clauses this is quicker than `load`, which takes time for every variable that exists."""
        clause = self._z3.mk_or(self._context, len(literals), self._array(literals))
        self._z3.solver_assert(self._context, self._solver, clause)

    def check(
        self, assumptions: Sequence[int], deadline: Deadline, conflicts: int = NO_LIMIT, threads: int = 1
    ) -> bool | None:
        """Whether there is a model; nothing if the search takes more conflicts."""
        deadline.check()
        self._drop_model()
        self._limit(deadline, conflicts, threads)
        z3, context = self._z3, self._context
        result: int = z3.solver_check_assumptions(context, self._solver, len(assumptions), self._array(assumptions))
        self._raise_error()
        if result:
            return result > 0
        reason = z3.solver_get_reason_unknown(context, self._solver).decode()
        if "keyboard" in reason:
            raise KeyboardInterrupt
        if "memory" in reason or "memout" in reason:
            raise OutOfMemory
        if "conflicts" in reason:
            return None
        if deadline.left() < 0.05 or "timeout" in reason:
            raise OutOfTime
        if "cancel" in reason or "interrupt" in reason:
            raise KeyboardInterrupt
        raise SolverError(f"Z3 gave up: {reason}")

    def _limit(self, deadline: Deadline, conflicts: int, threads: int) -> None:
        """Setting an option takes longer than a small search, so limits that are nearly right are left as they are."""
        left = min(deadline.left(), NO_LIMIT / 1000 - 1)
        if self._limits[1:] == (conflicts, threads) and 0 <= self._limits[0] - left < _SLACK:
            return
        self._limits = (left, conflicts, threads)
        # Z3's hard limit, `memory_max_size`, can abort the process. This one only ends the search.
        megabytes = (self._z3.get_estimated_alloc_size() + max(deadline.room(), 0) * 3 // 4) // 2**20 + 1
        own = {"max_conflicts": conflicts, "threads": threads} if self._clauses else {}
        self.configure({"timeout": int(left * 1000 + 1), "max_memory": megabytes, **own})

    def is_true(self, literal: int) -> bool:
        """The value of a literal in the last model."""
        variable = abs(literal)
        declaration = self._declarations.get(variable)
        if declaration is None:
            declaration = self._declarations[variable] = self._z3.get_app_decl(self._context, self._formula(variable))
        value = self._z3.model_get_const_interp(self._context, self._model or self._fetch_model(), declaration)
        return bool(value == self._true) == (literal > 0)

    def constant(self, name: str, boolean: bool) -> int:
        """The value of an SMT-LIB constant in the last model."""
        z3, context = self._z3, self._context
        constant = z3.mk_const(context, self._symbol(name), self._bool if boolean else z3.mk_int_sort(context))
        declaration = z3.get_app_decl(context, constant)
        value = z3.model_get_const_interp(context, self._model or self._fetch_model(), declaration)
        return int(value == self._true if boolean or not value else z3.get_numeral_string(context, value))

    def core(self, assumptions: Iterable[int]) -> list[int]:
        """Those assumptions of the last check that were used to refute it."""
        z3, context = self._z3, self._context
        vector = z3.solver_get_unsat_core(context, self._solver)
        z3.ast_vector_inc_ref(context, vector)
        used = {z3.ast_vector_get(context, vector, index) for index in range(z3.ast_vector_size(context, vector))}
        z3.ast_vector_dec_ref(context, vector)
        return [literal for literal in assumptions if self._formula(literal) in used]

    def _symbol(self, name: str) -> Any:
        return self._z3.mk_string_symbol(self._context, name.encode())

    def _formula(self, literal: int) -> int:
        if literal not in self._formulas:
            if literal < 0:
                self._formulas[literal] = self._z3.mk_not(self._context, self._formula(-literal))
            else:
                name = self._z3.mk_int_symbol(self._context, literal) if self._clauses else self._symbol(f"b{literal}")
                self._formulas[literal] = self._z3.mk_const(self._context, name, self._bool)
        return self._formulas[literal]

    def _array(self, literals: Sequence[int]) -> Any:
        return (ctypes.c_void_p * len(literals))(*map(self._formula, literals))

    def _fetch_model(self) -> Any:
        model = self._z3.solver_get_model(self._context, self._solver)
        self._raise_error()
        self._z3.model_inc_ref(self._context, model)
        self._model = model
        return model

    def _drop_model(self) -> None:
        if self._model:
            self._z3.model_dec_ref(self._context, self._model)
            self._model = None

    def _raise_error(self) -> None:
        if code := self._z3.get_error_code(self._context):
            message = self._z3.get_error_msg(self._context, code).decode()
            raise OutOfMemory if "memory" in message else SolverError(f"Z3 failed: {message}")
