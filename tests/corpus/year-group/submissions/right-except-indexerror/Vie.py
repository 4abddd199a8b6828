import numpy as np
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            a=input("valeur: ")
            while a not in ["0","1"]:
                a=input("valeur: ")
            G[i,j]=int(a)
def voisins(G,l,c,i,j):
    s=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a>=0 and b>=0 and (a,b)!=(i,j):
                try:
                    s+=G[a,b]
                except IndexError:
                    pass
    return s
def generation(G,l,c,N):
    N[:,:]=0
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            if s==2:
                N[i,j]=G[i,j]
            if s==3:
                N[i,j]=1
def afficher(G,l,c):
    for i in range(l):
        x=""
        for j in range(c):
            x+="#" if G[i,j]>0 else "."
        print(x)
while True:
    l=int(input("l: "))
    if 3<=l<=10:
        break
while True:
    c=int(input("c: "))
    if 3<=c<=10:
        break
G=np.empty((l,c),dtype="int32")
N=np.empty((l,c),dtype="int32")
remplir(G,l,c)
while True:
    g=int(input("g: "))
    if 1<=g<=10:
        break
for i in range(g):
    generation(G,l,c,N)
    G=np.array(N)
afficher(G,l,c)
print("Vivantes:"+str(G.sum()))
