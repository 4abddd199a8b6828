import io, sys
sys.stdout = io.StringIO()
print('hidden', 1)
sys.stdout = sys.__stdout__
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(input())))
