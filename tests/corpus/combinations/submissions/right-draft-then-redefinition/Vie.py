from numpy import array
"""
Algorithme Vie
Debut
   Repeter lire(l) Jusqu'a l dans [3..10]
def afficher(G,l,c)
print(G
"""
def voisins(G,l,c,i,j):
    return G[i-1,j]+G[i+1,j]

def remplir(G,l,c):
    for i in range(0,l,1):
        for j in range(0,c,1):
            while True:
                G[i,j]=int(input("G[i,j]= "))
                if G[i,j]==0 or G[i,j]==1:
                    break
def generation(G,l,c,N):
    for i in range(0,l,1):
        for j in range(0,c,1):
            #print(voisins(G,l,c,i,j))
            if voisins(G,l,c,i,j)==3 or \
  voisins(G,l,c,i,j)==2 and G[i,j]==1:
                N[i,j]=1
            else:
                N[i,j]=0
#2eme essai
def voisins(G,l,c,i,j):
    s=0
    for x in range(i-1,i+2,1):
        for y in range(j-1,j+2,1):
            if (x>=0 and x<=l-1
and y>=0 and y<=c-1):
                s=s+G[x,y]
# on enleve la case
    return s-G[i,j]
def afficher(G,l,c):
    global viv
    viv=0
    for i in range(0,l,1):
        ch=str()
        for j in range(0,c,1):
            if G[i,j]==1:
                ch=ch+"#"
                viv=viv+1
            else:
                ch=ch+"."
        print(ch)
while True:
    l=int(input("l= "))
    if 3<=l<=10:
        break
while True:
    c=int(input("c= "))
    if 3<=c<=10:
        break
G=array([[0]*c]*l)
N=array([[0]*c]*l)
remplir(G,l,c)
while True:
    g=int(input("g= "))
    if 1<=g<=10:
        break
for i in range(0,g,1):
    generation(G,l,c,N)
    G=array(N)
afficher(G,l,c)
print("Vivantes :",viv)
