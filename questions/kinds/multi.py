"""Several right options. Each wrong pick cancels a right one."""

from questions.kinds.options import WithOptions
from questions.kinds.rules import Control


class Multi(WithOptions):
    control = Control.TICKS
