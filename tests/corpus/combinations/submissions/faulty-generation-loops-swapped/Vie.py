G=[["0"]*20 for i in range(20)]
N=[["0"]*20 for i in range(20)]
def remplir(G,l,c):
    for i in range(l):
        t=input("ligne "+str(i)+" ").split()
        while len(t)!=c or t.count("0")+t.count("1")<c:
            t=input("ligne "+str(i)+" ").split()
        G[i][:c]=t
def voisins(G,l,c,i,j):
    k=0
    for x in range(max(0,i-1),min(l,i+2)):
        for y in range(max(0,j-1),min(c,j+2)):
            if G[x][y]=="1" and (x,y)!=(i,j):
                k+=1
    return k
def generation(G,l,c,N):
    for i in range(c):
        for j in range(l):
            k=voisins(G,l,c,i,j)
            if k==3 or (G[i][j]=="1" and k==2):
                N[i][j]="1"
            else:
                N[i][j]="0"
def afficher(G,l,c):
    for i in range(l):
        print("".join(G[i][:c]).replace("1","#").replace("0","."))
l=c=g=0
while l not in range(3,11):
    l=int(input("l "))
while c not in range(3,11):
    c=int(input("c "))
remplir(G,l,c)
while g not in range(1,11):
    g=int(input("g "))
for t in range(g):
    generation(G,l,c,N)
    G=[list(r) for r in N]
afficher(G,l,c)
print("Vivantes :",sum(r[:c].count("1") for r in G[:l]))
