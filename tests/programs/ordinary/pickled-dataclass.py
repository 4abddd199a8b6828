import pickle
from dataclasses import dataclass
from typing import ClassVar
@dataclass
class Borne:
    debut: ClassVar[int] = 0
    fin: int
def Somme(n):
    b = pickle.loads(pickle.dumps(Borne(n)))
    return sum(range(b.debut, b.fin + 1))
print(Somme(int(input())))
