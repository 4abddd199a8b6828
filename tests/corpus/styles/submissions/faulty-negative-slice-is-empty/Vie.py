import numpy as np
def saisie(a,b):
    n=int(input("Valeur entre "+str(a)+" et "+str(b)+" : "))
    if a<=n<=b:
        return n
    return saisie(a,b)
def Remplir(G,l,c):
    G[:l,:c]=[[saisie(0,1) for j in range(c)] for i in range(l)]
def Voisins(G,l,c,i,j):
    return np.sum(G[i-1:i+2,j-1:j+2])-G[i,j]
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            N[i,j]=1 if v==3 or (v==2 and G[i,j]) else 0
def Afficher(G,l,c):
    for r in G:
        print("".join(np.where(r,"#",".")))
l=saisie(3,10)
c=saisie(3,10)
G=np.zeros((l,c),int)
N=G.copy()
Remplir(G,l,c)
for k in range(saisie(1,10)):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",np.sum(G))
