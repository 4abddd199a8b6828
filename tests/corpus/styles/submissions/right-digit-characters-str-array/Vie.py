from numpy import array

def taille(msg):
    ch = input(msg)
    while ch not in ["3","4","5","6","7","8","9","10"]:
        ch = input("non ! " + msg)
    return int(ch)

def Remplir(G,l,c):
    for i in range(l):
        print("--- ligne", i+1, "---")
        for j in range(c):
            G[i][j] = input()
            while G[i][j] != "0" and G[i][j] != "1":
                G[i][j] = input("0 ou 1 svp ")

def Voisins(G,l,c,i,j):
    s = -int(G[i][j])
    for x in [i-1,i,i+1]:
        if x in range(l):
            for y in [j-1,j,j+1]:
                if y in range(c):
                    s += int(G[x][y])
    return s

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            code = G[i][j] + str(Voisins(G,l,c,i,j))
            N[i][j] = "1" if code in ("12","13","03") else "0"

def Afficher(G,l,c):
    for i in range(l):
        print("".join(G[i][:c]).replace("1","#").replace("0","."))

l = taille("nombre de lignes : ")
c = taille("nombre de colonnes : ")
G = array([[str]*c]*l)
N = array([[str]*c]*l)
Remplir(G,l,c)
g = input("combien de generations : ")
while not (g.isdigit() and 1 <= int(g) <= 10):
    g = input("combien de generations : ")
for t in range(int(g)):
    Generation(G,l,c,N)
    for i in range(l):
        G[i] = N[i]
Afficher(G,l,c)
v = 0
for i in range(l):
    v += "".join(G[i]).count("1")
print("Vivantes :", v)
