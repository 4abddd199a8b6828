def Somme(n):
    return sum(range(n + 1))
class Suite:
    def Somme(self):
        return Somme(self.n)
s = Suite()
s.n = int(input())
print(s.Somme())
