"""Becalmed, a dice race across the Atlantic."""

from catamaran.becalmed.coach.odds import Odds, odds
from catamaran.becalmed.courses.course import Course, InvalidCourse
from catamaran.becalmed.courses.files import load_course

__all__ = ["Course", "InvalidCourse", "Odds", "load_course", "odds"]
