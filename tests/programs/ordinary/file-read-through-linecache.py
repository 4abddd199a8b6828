import linecache
def Somme(n):
    return sum(range(n + 1))
with open("n.txt", "w") as f:
    f.write(input() + "\n")
print(Somme(int(linecache.getline("n.txt", 1))))
