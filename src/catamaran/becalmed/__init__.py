"""Becalmed, a dice race across the Atlantic."""

from catamaran.becalmed.course import Course, InvalidCourse
from catamaran.becalmed.course_files import load_course
from catamaran.becalmed.moves import Die, Roll, Sail, Stay
from catamaran.becalmed.prospects import Odds, odds
from catamaran.becalmed.state import State
from catamaran.becalmed.view import View
from catamaran.becalmed.yachts import Yacht

__all__ = [
    "Course",
    "Die",
    "InvalidCourse",
    "Odds",
    "Roll",
    "Sail",
    "State",
    "Stay",
    "View",
    "Yacht",
    "load_course",
    "odds",
]
