"""Becalmed, a dice race across the Atlantic."""

from catamaran.becalmed.coach.odds import Odds, odds
from catamaran.becalmed.courses.files import load_course
from catamaran.becalmed.rules.course import Course, InvalidCourse

__all__ = ["Course", "InvalidCourse", "Odds", "load_course", "odds"]
