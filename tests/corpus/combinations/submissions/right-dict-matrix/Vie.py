def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=controle("cellule "+str((i,j)),0,1)

def Voisins(G,l,c,i,j):
    n=0
    for a in (-1,0,1):
        for b in (-1,0,1):
            if a or b:
                n+=G.get((i+a,j+b),0)
    return n

def Generation(G,l,c,N):
    for i,j in G:
        n=Voisins(G,l,c,i,j)
        N[i,j]=1 if n==3 or (n,G[i,j])==(2,1) else 0

def Afficher(G,l,c):
    for i in range(1,l+1):
        print("".join("#" if G[i,j] else "." for j in range(1,c+1)))

def controle(m,a,b):
    x=int(input(m+" : "))
    while x<a or b<x:
        x=int(input(m+" : "))
    return x

G=dict()
N=dict()
l=controle("l",3,10)
c=controle("c",3,10)
Remplir(G,l,c)
g=controle("g",1,10)
for e in range(g):
    Generation(G,l,c,N)
    G.update(N)
Afficher(G,l,c)
print("Vivantes :",sum(G.values()))
