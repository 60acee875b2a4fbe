"""Becalmed, a dice race across the Atlantic."""

from catamaran.becalmed.course import Course, InvalidCourse
from catamaran.becalmed.course_files import load_course
from catamaran.becalmed.prospects import Odds, odds

__all__ = ["Course", "InvalidCourse", "Odds", "load_course", "odds"]
